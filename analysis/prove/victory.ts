import type { Game } from "../../runtime/game/game.ts";
import { isAmong, isVictory, type Table } from "./abstraction.ts";
import { within } from "./budget.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Reason } from "./proof.ts";
import { explore } from "./search/exact.ts";
import { findFrom, guideTo } from "./search/guide.ts";
import { countSeatings, sampleParties, seatings, type Start } from "./search/parties.ts";
import { EMPTY } from "./symbolic/diagrams.ts";
import { setAt } from "./symbolic/space.ts";
import { modesText, tablesText } from "./wording.ts";

/** Playing out a victory for every seating may take as many steps as this many searches. */
const SEARCHES = 10;

function noVictory({ script }: Inquiry, who: string): Reason {
  const message = `${who}, no play reaches a victory.`;
  return {
    claim: "winnable",
    certain: true,
    message,
    node: script.adventure,
    cause: null,
    playtest: null,
  };
}

/** Settles the tables that no model shows to be able to win. It returns a fault, or those left open. */
export function seekVictories(inquiry: Inquiry, tables: readonly Table[]): Reason | Table[] {
  if (tables.length === 0) return [];
  const { script, survey } = inquiry;
  const model = inquiry.models().at(-1);
  const guide = guideTo(inquiry, model, (node) =>
    model && isVictory(node) ? setAt(model.reach, node) : EMPTY,
  );
  const hopeless = tables.filter((table) => !isAmong(guide.tables, table));
  if (hopeless.length > 0) return noVictory(inquiry, tablesText(hopeless));

  const [playing, exact] = [inquiry.budget("search", SEARCHES), inquiry.budget("exact")];
  const hasWon = ({ state }: Game): boolean => state.ending?.result === "victory";
  const canWin = (start: Start): boolean | null =>
    within(
      () =>
        findFrom(inquiry, start, guide, hasWon, playing) !== null ||
        explore(survey, start, exact).wins,
    );
  const open: Table[] = [];
  for (const table of tables) {
    const isSmall = countSeatings(script, [table]) * script.nodes.length <= playing.left;
    let isOpen = !isSmall;
    for (const start of isSmall ? seatings(script, table) : sampleParties(script, [table])) {
      const wins = canWin(start);
      if (wins === false)
        return noVictory(
          inquiry,
          `With the party ${start.party.join(", ")}${modesText([start.mode])}`,
        );
      isOpen ||= wins === null;
      if (wins === null) break;
    }
    if (isOpen) open.push(table);
  }
  return open;
}
