import type { Answer } from "../../../../runtime/game/answers.ts";
import { itemAt } from "../../../../runtime/game/script.ts";
import type { Chance } from "../../../../runtime/odds/dice.ts";
import type { Deed, PickPrompt, Sheets } from "../../sight/prompt.ts";
import { deedWorth } from "./deeds.ts";
import { bestOf } from "./worth.ts";

/** `meant` is what the card just used says it does, for a pick that gives no reason of its own. */
export function choosePick(
  sheets: Sheets,
  { candidates, foes, deed: told }: PickPrompt,
  meant: Deed | null,
  chance: Chance,
): Answer {
  const deed = told ?? meant;
  const score = (candidate: number, index: number): number => {
    if (foes) {
      const stamina = itemAt(foes, index);
      if (deed?.kind !== "stamina" || deed.amount > 0) return stamina;
      // All of the damage should count, and fell someone if it can.
      return (
        Math.min(stamina, -deed.amount) +
        (stamina > 0 && stamina <= -deed.amount ? 2 : 0) -
        stamina / 100
      );
    }
    const member = itemAt(sheets.members, candidate);
    // Whoever is asked for, with no reason given, had better be fit.
    if (!deed) return Math.min(3, member.stamina) + 1.5 * chance();
    return deedWorth(sheets, deed, member) + (member.stamina + chance()) / 1000;
  };
  return { kind: "pick", candidate: bestOf(candidates, score) ?? itemAt(candidates, 0) };
}
