import { uniqBy } from "es-toolkit";
import type { CardLineOf } from "../../../ir/card.ts";
import { isCounted, type Rules } from "../../../ir/rules.ts";
import { rangeOf, shownWithMore, type Throw } from "../../odds/distribution.ts";
import type { Answer } from "../answers.ts";
import { canHurt } from "../combat/attack.ts";
import { amountOf } from "../formulas.ts";
import type { Context, HeroRoll, RollFrame } from "../frames.ts";
import type { Game, Position } from "../game.ts";
import { isWithin, MAX_DICE } from "../limits.ts";
import { isConscious, memberAt } from "../party.ts";
import { findPower, lineOf, powersOf, usePower } from "../powers.ts";
import type { Extra, Power } from "../questions.ts";
import { canPay, pay } from "../stats.ts";
import { hasRolled, heroRollOf, marginOf, ownMargin, rolledPool, shownOf } from "./hero-roll.ts";
import { covers } from "./pool.ts";
import { scoreOf } from "./score.ts";

type Push = NonNullable<Rules["push"]>;
export type PushDice = Push["dice"];
export type Gain = Pick<Extra, "dice" | "again" | "bonus">;

const CARD_EXTRAS = ["boost", "reroll"] as const;

export function pushFor({ dice, cost }: Push, roll: HeroRoll): Extra {
  const { who } = roll;
  return dice === "reroll"
    ? { kind: "push", who, dice: roll.dice, cost, again: true }
    : { kind: "push", who, dice, cost };
}

/** What a card's line would give a roll, or null if that is nothing. */
function gainFrom(
  position: Position,
  line: CardLineOf<"boost" | "reroll">,
  roll: HeroRoll,
  context: Context,
): Gain | null {
  if (line.kind === "reroll") {
    if (!isCounted(position.script.rules.roll)) return { dice: roll.dice, again: true };
    const failed = roll.dice - shownOf(roll);
    return failed > 0 ? { dice: failed } : null;
  }
  const amount = Math.min(MAX_DICE, amountOf(position, line.amount, context));
  // No bonus mends a natural failure.
  if (amount === 0 || ownMargin(roll) === -Infinity) return null;
  return line.adds ? { dice: 0, bonus: amount } : { dice: amount };
}

/** The hero's own boosts or rerolls, and then those that the others hold for the party. */
function powersFor(position: Position, kind: "boost" | "reroll", { hero, foe }: Context): Power[] {
  const { script, state } = position;
  const powers = powersOf(position, kind, { hero, foe });
  if (!script.cardLines.hasPartyExtras || memberAt(state, hero).companion) return powers;
  const shared = state.seats
    .flatMap((holder) => (holder === hero ? [] : powersOf(position, kind, { hero: holder, foe })))
    .filter((power) => lineOf<"boost" | "reroll">(position, power).party);
  return uniqBy([...powers, ...shared], ({ card, line }) => `${line} ${card}`);
}

function addExtras(position: Position, frame: RollFrame, roll: HeroRoll, extras: Extra[]): void {
  const { who } = roll;
  const { push } = position.script.rules;
  const context = { hero: who, foe: frame.foe };
  const { skill } = rolledPool(roll);
  if (push && !roll.pushed && canPay(memberAt(position.state, who), push.cost))
    extras.push(pushFor(push, roll));
  for (const kind of CARD_EXTRAS) {
    for (const power of powersFor(position, kind, context)) {
      const line = lineOf<"boost" | "reroll">(position, power);
      const used = kind === "boost" ? roll.boosts : roll.rerolls;
      if (!covers(line.scope, skill, frame.test) || used.includes(power.card)) continue;
      const gain = gainFrom(position, line, roll, context);
      if (!gain) continue;
      const { card, cost } = power;
      const extra: Extra = { kind, who, card, line: power.line, cost, dice: gain.dice };
      if (power.who !== who) extra.holder = power.who;
      if (gain.again) extra.again = true;
      if (gain.bonus) extra.bonus = gain.bonus;
      extras.push(extra);
    }
  }
}

/** The pushes, boosts and rerolls on offer. In a joint challenge they wait for everyone's roll. */
export function extrasOf(position: Position, frame: RollFrame): Extra[] {
  const extras: Extra[] = [];
  if (frame.test === "joint" && !frame.slots.every(hasRolled)) return extras;
  for (const roll of frame.slots) {
    if (hasRolled(roll) && marginOf(frame, roll) < 0 && isConscious(position.state, roll.who))
      addExtras(position, frame, roll, extras);
  }
  return extras.length > 0 && frame.test === "attack" && !canHurt(position, frame) ? [] : extras;
}

export function findExtra(extras: readonly Extra[], answer: Answer): Extra | undefined {
  if (answer.kind === "push")
    return extras.find(({ kind, who }) => kind === "push" && who === answer.who);
  return answer.kind === "boost"
    ? findPower(
        extras.filter((extra) => extra.kind !== "push"),
        answer,
      )
    : undefined;
}

/** The dice that an extra has thrown, or null if it has none. A repeated roll keeps its advantage. */
export function throwFor(roll: HeroRoll, { dice, again, bonus }: Gain): Throw | null {
  const pool = rolledPool(roll);
  if (bonus !== undefined) return null;
  return { roll: pool.roll, dice, advantage: again && pool.advantage };
}

/** What a roll's dice show after an extra whose own dice show `more`. */
export function shownAfter(roll: HeroRoll, { again }: Extra, more: number): number {
  return again ? more : shownWithMore(rolledPool(roll), shownOf(roll), more);
}

export function canShow(thrown: Throw | null, shown: number): boolean {
  if (!thrown) return shown === 0;
  const range = rangeOf(thrown);
  return isWithin(shown, range[0], range[1]);
}

export function takeExtra(
  game: Game,
  frame: RollFrame,
  extra: Extra | undefined,
  successes: number,
): boolean {
  const roll = extra && heroRollOf(frame, extra.who);
  if (!extra || !roll || !canShow(throwFor(roll, extra), successes)) return false;
  if (extra.kind === "push") {
    roll.pushed = true;
    pay(game, roll.who, extra.cost);
  } else {
    (extra.kind === "boost" ? roll.boosts : roll.rerolls).push(extra.card);
    usePower(game, { ...extra, who: extra.holder ?? extra.who });
  }
  const pool = rolledPool(roll);
  const shown = shownAfter(roll, extra, successes);
  if (extra.kind !== "reroll" && !extra.again) roll.dice += extra.dice;
  if (extra.bonus) pool.bonus = (pool.bonus ?? 0) + extra.bonus;
  roll.successes = scoreOf(pool, shown);
  game.listener?.({
    kind: "raised",
    who: roll.who,
    card: extra.kind === "push" ? null : extra.card,
    dice: extra.dice,
    successes,
    ...(pool.roll && { score: roll.successes }),
    ...(extra.again && { again: true }),
  });
  return true;
}
