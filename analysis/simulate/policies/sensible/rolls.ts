import type { Answer } from "../../../../runtime/game/answers.ts";
import type { Extra } from "../../../../runtime/game/questions.ts";
import { itemAt, nothingAt } from "../../../../runtime/game/script.ts";
import { atLeast } from "../../../../runtime/odds/binomial.ts";
import type { Pool, Sheets, ShortPrompt } from "../../sight/prompt.ts";
import { bestOf, powerCost, priceWorth, staminaChange } from "./worth.ts";

/** What players take a secret target to be. */
export const GUESSED_TARGET = 4;
/** What they take a challenge to be worth, not knowing its outcomes. */
const STAKE = { one: 1.5, each: 1, joint: 2, improvised: 1 };
/** The chance that one more push settles a joint challenge that can still be won, or cannot by pushes alone. */
const JOINT_HOPE = { open: 0.3, closed: 0.03 };

/** A hero on their last legs stands back if another is nearly as good. */
function bestPool({ members }: Sheets, pools: Pool[]): Pool | null {
  return bestOf(pools, ({ who, dice, target }) =>
    target === null ? dice - (itemAt(members, who).stamina === 1 ? 1.5 : 0) : atLeast(dice, target),
  );
}

/** The best roller and skill. */
export function chooseRoll(sheets: Sheets, pools: Pool[]): Answer {
  const { who, way } = (pools.length > 1 ? bestPool(sheets, pools) : pools[0]) ?? nothingAt(0);
  return { kind: "roll", who, way, successes: 0 };
}

/** A push, boost or reroll where the chance of turning the roll outweighs the cost. `blow` is the worth of a hit. */
export function chooseExtra(
  sheets: Sheets,
  { test, offers, canClose, damage }: ShortPrompt,
  blow: number,
): Answer {
  const gain = ({ extra, short }: { extra: Extra; short: number | null }): number => {
    const member = itemAt(sheets.members, extra.who);
    const stake =
      test === "attack"
        ? blow
        : test === "defence"
          ? 0.1 - staminaChange(member, -damage)
          : STAKE[test];
    const hope =
      short === null
        ? (JOINT_HOPE[canClose ? "open" : "closed"] * extra.dice) / 3
        : atLeast(extra.dice, short);
    return (
      hope * stake -
      (extra.kind === "push" ? priceWorth(member, extra.cost) : powerCost(sheets, extra))
    );
  };
  const extra = bestOf(offers, gain, 0)?.extra;
  if (!extra) return { kind: "decline" };
  return extra.kind === "push"
    ? { kind: "push", who: extra.who, successes: 0 }
    : { kind: "boost", who: extra.who, card: extra.card, line: extra.line, successes: 0 };
}
