import type { Game } from "../../runtime/game/game.ts";
import {
  isAmong,
  isVictory,
  prospectsOf,
  tablesOf,
  type Abstraction,
  type Spots,
  type Table,
} from "./abstraction.ts";
import { within } from "./budget.ts";
import { doubtOf } from "./doubts.ts";
import type { Inquiry } from "./inquiry.ts";
import { GRAINS } from "./model/graph.ts";
import type { Reason } from "./proof.ts";
import { explore } from "./search/exact.ts";
import { findFrom, guideTo, type Guide } from "./search/guide.ts";
import { countSeatings, sampleParties, seatings, type Start } from "./search/parties.ts";
import { EMPTY } from "./symbolic/diagrams.ts";
import { setAt } from "./symbolic/space.ts";
import { wonByUnderstudies } from "./understudy.ts";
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

/** Plays a victory out for each seating at some tables. It returns a fault, or the tables left open. */
function playOut(inquiry: Inquiry, tables: readonly Table[], guide: Guide): Reason | Table[] {
  const { script, survey } = inquiry;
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

/** A model's first try may take this share of the usual steps. */
const FIRST_TRY = 1 / 200;

/** The first claim, by the cheapest means that settles it. */
export function judgeVictory(inquiry: Inquiry): Reason[] {
  let open = tablesOf(inquiry);
  let hazards: Spots | undefined;
  const askModel = (model: Abstraction | null | undefined, share = 1): void => {
    if (!model || model.beyond.size > 0) return;
    const found = inquiry.consult(
      model,
      () => prospectsOf(inquiry.survey, model),
      inquiry.budget("model", share),
    );
    if (!found) return;
    open = open.filter((table) => isAmong(found.unwon, table));
    hazards = found.hazards;
  };
  const best = inquiry.models().at(-1);
  askModel(best, FIRST_TRY);
  if (open.length === 0) return [];

  const guide = guideTo(inquiry, best, (node) =>
    best && isVictory(node) ? setAt(best.reach, node) : EMPTY,
  );
  const hopeless = open.filter((table) => !isAmong(guide.tables, table));
  if (hopeless.length > 0) return [noVictory(inquiry, tablesText(hopeless))];

  const won = wonByUnderstudies(inquiry, open, guide);
  open = open.filter((table) => !isAmong(won, table));

  for (const grain of GRAINS.slice(1))
    if (open.length > 0 && best) askModel(inquiry.abstraction(grain));

  const left = playOut(inquiry, open, guide);
  if (!Array.isArray(left)) return [left];
  return left.length > 0 ? [doubtOf(inquiry, "winnable", left, hazards)] : [];
}
