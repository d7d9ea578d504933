import { quoted } from "../playtest/wording.ts";
import {
  hasTable,
  isAmong,
  tablesOf,
  type Abstraction,
  type Spots,
  type Table,
} from "./abstraction.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Node } from "./model/graph.ts";
import type { Claim, Reason } from "./proof.ts";
import { tablesText } from "./wording.ts";

function tablesIn(inquiry: Inquiry, model: Abstraction, spots: Spots): Table[] {
  const all = tablesOf(inquiry);
  const sets = [...new Set(spots.values())];
  return (
    inquiry.consult(model, () =>
      all.filter((table) => sets.some((states) => hasTable(model.space, states, table))),
    ) ?? all
  );
}

/** The tables for which no model proves a claim. */
export function openTables(inquiry: Inquiry, claim: "no-trap" | "no-runaway"): Table[] {
  const lists = inquiry
    .models()
    .map((model) => tablesIn(inquiry, model, claim === "no-trap" ? model.doubts : model.silences));
  return tablesOf(inquiry).filter((table) => lists.every((list) => isAmong(list, table)));
}

/** Doubts spread backwards, so the last place that has any is where they come from. */
function lastPlace(spots: Spots): Node | undefined {
  const nodes = [...spots.keys()];
  return nodes.findLast(({ site }) => site) ?? nodes.at(-1);
}

function placeText({ site, place }: Node): string {
  const isCombat = site && "kind" in site && site.kind === "combat" && "title" in site;
  return isCombat
    ? `the combat ${quoted(String(site.title))} in ${place.scene.title}`
    : place.scene.title;
}

const TOO_MANY = "and there are too many games to try them all.";

/** Why a claim is left open, and where. */
export function doubtOf(
  inquiry: Inquiry,
  claim: Claim,
  tables: readonly Table[],
  hazards: Spots = new Map(),
): Reason {
  const doubt = (message: string, node: object): Reason => ({
    claim,
    certain: false,
    message,
    node,
    cause: null,
    playtest: null,
  });
  const { adventure } = inquiry.script;
  const model = inquiry.models().at(-1);
  if (!model) {
    const [node] = inquiry.abstraction("rough")?.beyond.keys() ?? [];
    return node
      ? doubt(
          `In ${node.place.scene.title}, ${node.beyond}. The proof does not follow that, ${TOO_MANY}`,
          node.place.node,
        )
      : doubt(
          "Too many flags, counters and cards bear on each other for the steps allowed.",
          adventure,
        );
  }
  const node = lastPlace(
    claim === "winnable" ? hazards : claim === "no-trap" ? model.doubts : model.silences,
  );
  const place = node ? placeText(node) : adventure.title;
  const what = {
    winnable: `it is not certain that every party can get through ${place} and win`,
    "no-trap": `it is not certain that an ending can always be reached from ${place}`,
    "no-runaway": `it is not certain that the script always stops to ask something in ${place}`,
  };
  return doubt(`${tablesText(tables)}, ${what[claim]}, ${TOO_MANY}`, node?.place.node ?? adventure);
}
