import type { Answer } from "../../../../runtime/game/answers.ts";
import { HORDE_LOSSES } from "../../../../runtime/game/combat/hit.ts";
import { itemAt } from "../../../../runtime/game/script.ts";
import { atLeast } from "../../../../runtime/odds/binomial.ts";
import type { Chance } from "../../../../runtime/odds/dice.ts";
import type { Aim, Rank, Sheets, TurnPrompt } from "../../sight/prompt.ts";
import { actionWorth, isMystery } from "./deeds.ts";
import { effectOn, interestIn, noteAttack, type Experience } from "./experience.ts";
import { GUESSED_TARGET } from "./rolls.ts";
import { lineAt, powerCost, priceWorth } from "./worth.ts";

/** What a special action is taken to be worth when it succeeds. */
const PROMISE = 0.9;
/** The longer a fight lasts, the more the players suspect that there is a trick to it. */
const IMPATIENCE = 0.2;

export interface Plan {
  answer: Answer;
  worth: number;
  aim: Aim | null;
  /** What a point of damage is worth, for the offers that follow an attack. */
  blow: number;
}

function expectedDamage({ dice, area }: Aim, rank: Rank, defense: number): number {
  const most = rank.horde ? Math.min(HORDE_LOSSES, rank.count) : rank.least;
  let sum = 0;
  for (let damage = 1; damage <= most && damage * defense <= dice; damage++)
    sum += atLeast(dice, damage * defense);
  if (!area) return sum;
  return rank.horde ? atLeast(dice, defense) * most : sum * rank.count;
}

function bestAttack(
  sheets: Sheets,
  aims: readonly Aim[],
  pointWorth: (rank: Rank) => number,
): Plan {
  let plan: Plan = { answer: { kind: "wait" }, worth: -0.01, aim: null, blow: 0 };
  for (const aim of aims) {
    const { weapon, foe, power, dice, marks } = aim;
    let worth = power ? -powerCost(sheets, power) : 0;
    let blow = 0;
    for (const { rank, defense } of marks) {
      const point = pointWorth(rank);
      blow = Math.max(blow, point);
      worth += expectedDamage(aim, rank, defense) * point;
      if (power && lineAt(sheets, power).deeds.some(({ foes }) => foes))
        worth += atLeast(dice, defense) * rank.threat;
    }
    if (worth > plan.worth) plan = { answer: { kind: "attack", weapon, foe }, worth, aim, blow };
  }
  return plan;
}

/** The action that looks best, with some whim among those whose worth can only be guessed. */
export function planTurn(
  sheets: Sheets,
  prompt: TurnPrompt,
  experience: Experience,
  chance: Chance,
): Plan {
  const { who, turn, ranks, aims, specials, actions } = prompt;
  const member = itemAt(sheets.members, who);
  // Damage brings the end nearer, and spares the party the blows of an opponent who falls sooner.
  const pointWorth = (rank: Rank): number =>
    effectOn(experience, rank) * (0.3 + (2 * rank.threat) / rank.least);
  const guess = (action: number | string): number =>
    PROMISE *
    interestIn(experience, action) *
    Math.min(3, 1 + IMPATIENCE * (turn - 1)) *
    (0.4 + 1.2 * chance());

  let plan = bestAttack(sheets, aims, pointWorth);
  const consider = (answer: Answer, worth: number): void => {
    if (worth > plan.worth) plan = { answer, worth, aim: null, blow: 0 };
  };
  for (const { action, cost, dice } of specials) {
    const hope = dice === null ? 0.5 : 0.05 + atLeast(dice, GUESSED_TARGET);
    consider({ kind: "special", action }, (hope * guess(action)) / (1 + priceWorth(member, cost)));
  }
  for (const power of actions) {
    const { card, line } = power;
    const worth = isMystery(sheets, power)
      ? 0.2 * guess(card)
      : actionWorth(sheets, power, ranks, pointWorth);
    if (worth > 0) consider({ kind: "use", who, card, line }, worth);
  }

  const { answer, aim } = plan;
  if (answer.kind === "use")
    experience.interest.set(answer.card, interestIn(experience, answer.card) / 2);
  if (aim)
    for (const { rank, defense } of aim.marks)
      noteAttack(experience, rank, expectedDamage(aim, rank, defense));
  return plan;
}
