import type { Answer } from "../../../../runtime/game/answers.ts";
import { itemAt, nothingAt } from "../../../../runtime/game/script.ts";
import { meanScore } from "../../../../runtime/odds/reach.ts";
import type { Pool, PartyView, ShortRollPrompt } from "../../view/types.ts";
import { bestOf } from "./best-of.ts";
import { chanceOf, powerCost, priceValue, staminaChangeValue } from "./values.ts";

/** The assumed value of succeeding at each kind of challenge, whose outcomes are secret. */
const CHALLENGE_VALUES = { one: 1.5, each: 1, joint: 2, improvised: 1 };
/** The assumed chance that a push wins a joint challenge, by whether pushes can close the gap. */
const JOINT_PUSH_CHANCE = { open: 0.3, closed: 0.03 };

/** A hero whom one blow would fell leaves a challenge to another who is nearly as good. */
function bestPool({ members, scale }: PartyView, pools: Pool[]): Pool | null {
  return bestOf(pools, ({ who, dice, target }) =>
    target === null
      ? meanScore(dice) * scale.worth.score - (itemAt(members, who).stamina <= scale.blow ? 1.5 : 0)
      : chanceOf(dice, target),
  );
}

/** Picks the best hero and skill for a roll. */
export function chooseRoll(view: PartyView, pools: Pool[]): Answer {
  const { who, way } = (pools.length > 1 ? bestPool(view, pools) : pools[0]) ?? nothingAt(0);
  return { kind: "roll", who, way, successes: 0 };
}

/**
 * Takes the push, boost or reroll whose expected gain most exceeds its cost, if any does.
 * `hitValue` is the value of hitting with the current attack.
 */
export function chooseExtra(
  view: PartyView,
  { rollKind, offers, hopeless, damage }: ShortRollPrompt,
  hitValue: number,
): Answer {
  const gain = ({ extra, chance, help }: ShortRollPrompt["offers"][number]): number => {
    const member = itemAt(view.members, extra.who);
    const successValue =
      rollKind === "attack"
        ? hitValue
        : rollKind === "defence"
          ? 0.1 - staminaChangeValue(view, member, -damage)
          : CHALLENGE_VALUES[rollKind];
    const successChance =
      chance === null
        ? (JOINT_PUSH_CHANCE[hopeless ? "closed" : "open"] * help) / 3
        : hopeless && extra.kind === "push"
          ? 0
          : chance;
    return (
      successChance * successValue -
      (extra.kind === "push"
        ? priceValue(member, extra.cost)
        : powerCost(view, { ...extra, who: extra.holder ?? extra.who }))
    );
  };
  const extra = bestOf(offers, gain, 0)?.extra;
  if (!extra) return { kind: "decline" };
  return extra.kind === "push"
    ? { kind: "push", who: extra.who, successes: 0 }
    : { kind: "boost", who: extra.who, card: extra.card, line: extra.line, successes: 0 };
}
