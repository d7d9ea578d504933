import type { Adventure } from "../../ir/adventure.ts";
import type { Playtest, Step } from "../../ir/playtest.ts";

const LIBERTIES: readonly Step["kind"][] = ["mercy", "improvise", "set", "jump", "join", "leave"];

/** Whether a playtest is one of the games that a proof is about, which follow the script from its start. */
export function followsScript(
  adventure: Adventure,
  { party, start, givens, steps }: Playtest,
): boolean {
  return (
    start === null &&
    givens.length === 0 &&
    party.length >= adventure.party.min &&
    party.length <= adventure.party.max &&
    !steps.some(({ kind }) => LIBERTIES.includes(kind))
  );
}
