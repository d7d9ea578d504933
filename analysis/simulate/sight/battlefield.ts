import type { Attack } from "../../../ir/cast.ts";
import type { SpecialAction } from "../../../ir/statement.ts";
import type { Skill } from "../../../ir/terms.ts";
import { asHero } from "../../../runtime/game/cards.ts";
import { previewAttack } from "../../../runtime/game/combat/attack.ts";
import { defenceWays } from "../../../runtime/game/combat/defence.ts";
import { combatStatement, foeAt } from "../../../runtime/game/combat/foes.ts";
import { attackTargetOf, defenseOf } from "../../../runtime/game/combat/ratings.ts";
import { skillsOfSpecial } from "../../../runtime/game/combat/specials.ts";
import { amountOf } from "../../../runtime/game/formulas.ts";
import type { Context } from "../../../runtime/game/frames.ts";
import type { Position } from "../../../runtime/game/game.ts";
import { consciousHeroes, memberAt } from "../../../runtime/game/party.ts";
import { powersOf } from "../../../runtime/game/powers.ts";
import type { TurnQuestion } from "../../../runtime/game/questions.ts";
import { wayFor } from "../../../runtime/game/rolls/pool.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import type { Combat } from "../../../runtime/game/state.ts";
import { atLeast } from "../../../runtime/odds/binomial.ts";
import type { Aim, Lesson, Rank, TurnPrompt } from "./prompt.ts";

/** The chance that a hero's best defence fails. */
export function riskOf(position: Position, attack: Attack, context: Context): number {
  let best = 0;
  for (const { dice, target } of defenceWays(position, attack, context))
    best = Math.max(best, atLeast(dice, target));
  return 1 - best;
}

function newRank(position: Position, hero: number, foe: number): Rank {
  const { opponent, stamina } = foeAt(position.state, foe);
  const { attacks, horde, targets } = known(position.script.opponents, opponent);
  const { skills } = memberAt(position.state, hero);
  const context = { hero, foe };
  let threat = 0;
  if (targets.kind !== "nobody") {
    for (const attack of attacks) {
      const risk = 1 - atLeast(skills[attack.skill], attackTargetOf(position, attack, context));
      threat += risk * amountOf(position, attack.damage, context);
    }
  }
  if (targets.kind === "every-hero") threat *= consciousHeroes(position.state).length;
  return { opponent, horde, count: 0, stamina: 0, weakest: foe, least: stamina, threat };
}

function rankOf(ranks: readonly Rank[], opponent: string): Rank | null {
  for (const rank of ranks) if (rank.opponent === opponent) return rank;
  return null;
}

function ranksOf(position: Position, { who, foes }: TurnQuestion): Rank[] {
  const ranks: Rank[] = [];
  for (const foe of foes) {
    const { opponent, stamina } = foeAt(position.state, foe);
    let rank = rankOf(ranks, opponent);
    if (!rank) ranks.push((rank = newRank(position, who, foe)));
    rank.count++;
    rank.stamina += stamina;
    if (stamina < rank.least) {
      rank.least = stamina;
      rank.weakest = foe;
    }
  }
  return ranks;
}

function marksOnAll(position: Position, hero: number, ranks: readonly Rank[]): Aim["marks"] {
  const marks: Aim["marks"] = [];
  for (const rank of ranks)
    marks.push({ rank, defense: defenseOf(position, { hero, foe: rank.weakest }) });
  return marks;
}

function aimsOf(position: Position, { who, weapons }: TurnQuestion, ranks: Rank[]): Aim[] {
  const aims: Aim[] = [];
  let weapon = 0;
  for (const one of weapons) {
    const { power, area } = one;
    for (const rank of ranks) {
      const way = previewAttack(position, who, one, rank.weakest);
      if (!way) continue;
      const marks = area ? marksOnAll(position, who, ranks) : [{ rank, defense: way.target }];
      aims.push({ weapon, foe: rank.weakest, power, area, dice: way.dice, marks });
      if (area) break;
    }
    weapon++;
  }
  return aims;
}

const heardSkills = new WeakMap<SpecialAction, Skill[]>();

/** The players hear which skill a special action takes, and can count their own dice for it. */
function diceFor(position: Position, combat: Combat, who: number, index: number): number | null {
  const action = itemAt(combatStatement(position, combat).actions, index);
  let skills = heardSkills.get(action);
  if (!skills) heardSkills.set(action, (skills = skillsOfSpecial(action)));
  let dice: number | null = null;
  for (const skill of skills)
    dice = Math.max(dice ?? 0, wayFor(position, asHero(who), "one", skill, 0, 0).dice);
  return dice;
}

export function turnPrompt(
  position: Position,
  combat: Combat,
  question: TurnQuestion,
  fight: number,
  lesson: Lesson | null,
): TurnPrompt {
  const { who } = question;
  const ranks = ranksOf(position, question);
  const specials: TurnPrompt["specials"] = [];
  for (const { action, cost } of question.specials)
    specials.push({ action, cost, dice: diceFor(position, combat, who, action) });
  return {
    kind: "turn",
    who,
    fight,
    turn: combat.turn,
    ranks,
    aims: aimsOf(position, question, ranks),
    specials,
    actions: powersOf(position, "action", asHero(who)),
    lesson,
  };
}
