import type { CardLineOf } from "../../../ir/card.ts";
import type { Attack } from "../../../ir/cast.ts";
import type { SpecialAction } from "../../../ir/statement.ts";
import type { Skill } from "../../../ir/terms.ts";
import { asHero } from "../../../runtime/game/cards.ts";
import { previewAttack } from "../../../runtime/game/combat/attack.ts";
import { meanDamageOf } from "../../../runtime/game/combat/damage.ts";
import { defencePools } from "../../../runtime/game/combat/defence.ts";
import { combatStatement, opponentAt } from "../../../runtime/game/combat/opponents.ts";
import { attackTargetOf, defenseOf } from "../../../runtime/game/combat/ratings.ts";
import { skillsOfSpecial } from "../../../runtime/game/combat/specials.ts";
import { amountOf } from "../../../runtime/game/formulas.ts";
import type { Context, Pool } from "../../../runtime/game/frames.ts";
import type { Position } from "../../../runtime/game/game.ts";
import { consciousHeroes, memberAt, skillOf } from "../../../runtime/game/party.ts";
import { lineOf, powersOf } from "../../../runtime/game/powers.ts";
import type { TurnQuestion } from "../../../runtime/game/questions.ts";
import { poolFor, throwWithSkill } from "../../../runtime/game/rolls/pool.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import type { Combat } from "../../../runtime/game/state.ts";
import { chanceToReach, meanScore } from "../../../runtime/odds/reach.ts";
import { successChance } from "../../../runtime/odds/success.ts";
import type { Observations } from "./observations.ts";
import type { AttackOption, Dice, OpponentGroup, TurnPrompt } from "./types.ts";
import { hintsOf } from "./wisdom.ts";

/** A pool without its target, which may be secret. */
export function diceOf({ roll, dice, advantage, bonus }: Pool): Dice {
  return { roll, dice, advantage, bonus };
}

/** The chance that a hero's best defence fails. */
export function hitChance(position: Position, attack: Attack, context: Context): number {
  let best = 0;
  for (const pool of defencePools(position, attack, context))
    best = Math.max(best, successChance(pool));
  return 1 - best;
}

function newGroup(position: Position, hero: number, index: number, blow: number): OpponentGroup {
  const { opponent, stamina } = opponentAt(position.state, index);
  const { attacks, horde, targets } = known(position.script.opponents, opponent);
  const member = memberAt(position.state, hero);
  const context = { hero, foe: index };
  let threat = 0;
  if (targets.kind !== "nobody") {
    for (const attack of attacks) {
      const dice = throwWithSkill(position.script.rules, skillOf(member, attack.skill));
      const needed = attackTargetOf(position, attack, context) - (dice.bonus ?? 0);
      const risk = 1 - chanceToReach(dice, needed);
      threat += (risk * amountOf(position, attack.damage, context)) / blow;
    }
  }
  if (targets.kind === "every-hero") threat *= consciousHeroes(position.state).length;
  return { opponent, horde, count: 0, stamina: 0, weakest: index, weakestStamina: stamina, threat };
}

function findGroup(groups: readonly OpponentGroup[], opponent: string): OpponentGroup | null {
  for (const group of groups) if (group.opponent === opponent) return group;
  return null;
}

function groupsOf(position: Position, { who, foes }: TurnQuestion, blow: number): OpponentGroup[] {
  const groups: OpponentGroup[] = [];
  for (const index of foes) {
    const { opponent, stamina } = opponentAt(position.state, index);
    let group = findGroup(groups, opponent);
    if (!group) groups.push((group = newGroup(position, who, index, blow)));
    group.count++;
    group.stamina += stamina;
    if (stamina < group.weakestStamina) {
      group.weakestStamina = stamina;
      group.weakest = index;
    }
  }
  return groups;
}

function areaTargets(
  position: Position,
  hero: number,
  special: CardLineOf<"attack"> | null,
  groups: readonly OpponentGroup[],
): AttackOption["targets"] {
  const targets: AttackOption["targets"] = [];
  for (const group of groups)
    targets.push({
      group,
      defense: defenseOf(position, { hero, foe: group.weakest }),
      damage: meanDamageOf(position, hero, special, group.weakest),
    });
  return targets;
}

function attackOptionsOf(
  position: Position,
  { who, weapons }: TurnQuestion,
  groups: OpponentGroup[],
): AttackOption[] {
  const attacks: AttackOption[] = [];
  let index = 0;
  for (const weapon of weapons) {
    const { power, area } = weapon;
    const special = power && lineOf<"attack">(position, power);
    for (const group of groups) {
      const way = previewAttack(position, who, weapon, group.weakest);
      if (!way) continue;
      const targets = area
        ? areaTargets(position, who, special, groups)
        : [
            {
              group,
              defense: way.target,
              damage: meanDamageOf(position, who, special, group.weakest),
            },
          ];
      attacks.push({
        weapon: index,
        opponentIndex: group.weakest,
        power,
        area,
        dice: way,
        targets,
      });
      if (area) break;
    }
    index++;
  }
  return attacks;
}

const skillsByAction = new WeakMap<SpecialAction, Skill[]>();

/** The hero's dice for a special action, whose skill is announced. Null if it needs no roll. */
function specialActionDice(position: Position, who: number, action: SpecialAction): Dice | null {
  let skills = skillsByAction.get(action);
  if (!skills) skillsByAction.set(action, (skills = skillsOfSpecial(action)));
  let best: Pool | null = null;
  for (const skill of skills) {
    const pool = poolFor(position, asHero(who), "one", skill, 0, 0);
    if (!best || meanScore(pool) > meanScore(best)) best = pool;
  }
  return best;
}

export function turnPrompt(
  position: Position,
  combat: Combat,
  question: TurnQuestion,
  { scale, combatNumber, lastSpecial, locked, unhurt }: Observations,
): TurnPrompt {
  const { who } = question;
  const groups = groupsOf(position, question, scale.blow);
  const specials: TurnPrompt["specials"] = [];
  for (const { action, cost } of question.specials) {
    const written = itemAt(combatStatement(position, combat).actions, action);
    const { unwise, clued } = hintsOf(position, written, asHero(who));
    specials.push({ action, cost, dice: specialActionDice(position, who, written), unwise, clued });
    if (lastSpecial && locked.includes(action)) lastSpecial.progressed = true;
  }
  return {
    kind: "turn",
    who,
    combatNumber,
    turn: combat.turn,
    groups,
    attacks: attackOptionsOf(position, question, groups),
    specials,
    actions: powersOf(position, "action", asHero(who)),
    lastSpecial,
    unhurt,
  };
}
