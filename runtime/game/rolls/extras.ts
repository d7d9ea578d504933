import type { Answer } from "../answers.ts";
import { amountOf } from "../formulas.ts";
import type { RollFrame, Slot } from "../frames.ts";
import type { Game, Position } from "../game.ts";
import { isWithin, MAX_DICE } from "../limits.ts";
import { isConscious, memberAt } from "../party.ts";
import { findPower, lineOf, powersOf, usePower } from "../powers.ts";
import type { Cost, Extra } from "../questions.ts";
import { canPay, pay } from "../vitals.ts";
import { covers } from "./pool.ts";
import { hasRolled, marginOf, rolledWay, slotOf } from "./slots.ts";

export const PUSH_DICE = 3;
const CARD_EXTRAS = ["boost", "reroll"] as const;
const PUSH_COST: Cost = { amount: 1, currency: "fate" };

function addExtras(position: Position, frame: RollFrame, slot: Slot, extras: Extra[]): void {
  const { who } = slot;
  const context = { hero: who, foe: frame.foe };
  const { skill } = rolledWay(slot);
  if (!slot.pushed && canPay(memberAt(position.state, who), PUSH_COST))
    extras.push({ kind: "push", who, dice: PUSH_DICE, cost: PUSH_COST });
  for (const kind of CARD_EXTRAS) {
    for (const power of powersOf(position, kind, context)) {
      const line = lineOf<"boost" | "reroll">(position, power);
      const used = kind === "boost" ? slot.boosts : slot.rerolls;
      if (!covers(line.scope, skill, frame.test) || used.includes(power.card)) continue;
      const dice =
        line.kind === "boost"
          ? Math.min(MAX_DICE, amountOf(position, line.amount, context))
          : slot.dice - slot.successes;
      if (dice > 0)
        extras.push({ kind, dice, who, card: power.card, line: power.line, cost: power.cost });
    }
  }
}

/** The pushes, boosts and rerolls on offer. In a joint challenge they wait for everyone's roll. */
export function extrasOf(position: Position, frame: RollFrame): Extra[] {
  const extras: Extra[] = [];
  if (frame.test === "joint" && !frame.slots.every(hasRolled)) return extras;
  for (const slot of frame.slots) {
    if (hasRolled(slot) && marginOf(frame, slot) < 0 && isConscious(position.state, slot.who))
      addExtras(position, frame, slot, extras);
  }
  return extras;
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

export function takeExtra(
  game: Game,
  frame: RollFrame,
  extra: Extra | undefined,
  successes: number,
): boolean {
  const slot = extra && slotOf(frame, extra.who);
  if (!extra || !slot || !isWithin(successes, 0, extra.dice)) return false;
  if (extra.kind === "push") {
    slot.pushed = true;
    pay(game, slot.who, extra.cost);
  } else {
    (extra.kind === "boost" ? slot.boosts : slot.rerolls).push(extra.card);
    usePower(game, extra);
  }
  if (extra.kind !== "reroll") slot.dice += extra.dice;
  slot.successes += successes;
  game.listener?.({
    kind: "raised",
    who: slot.who,
    card: extra.kind === "push" ? null : extra.card,
    dice: extra.dice,
    successes,
  });
  return true;
}
