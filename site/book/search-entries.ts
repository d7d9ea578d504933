import type { Adventure } from "../../ir/adventure.ts";
import type { ProseNode } from "../../ir/prose.ts";
import { nodesOf } from "./nodes.ts";
import { type PlaceKind, placeUrl } from "./places.ts";

export interface SearchEntry {
  /** The URL, from the search page. */
  id: string;
  title: string;
  text: string;
}

function plainText(node: ProseNode): string {
  if (typeof node === "string") return node;
  if (node.kind === "code") return node.text;
  if (node.kind === "image") return node.alt;
  if (!("children" in node)) return node.kind === "break" || node.kind === "rule" ? " " : "…";
  const text = node.children.map(plainText).join("");
  return ["emphasis", "strong", "link"].includes(node.kind) ? text : `${text} `;
}

/** A part's prose, its inner titles, and the names of the flags, cards and opponents it mentions. */
function wordsIn(part: object, { cards, opponents }: Adventure): string {
  type Worded = {
    title?: string;
    prose?: ProseNode[];
    flag?: string;
    card?: string;
    opponent?: string;
  };
  return (nodesOf(part) as Worded[])
    .flatMap((node) => [
      node === part ? null : node.title,
      node.prose?.map(plainText).join(""),
      node.flag,
      node.card && cards.find(({ id }) => id === node.card)?.title,
      node.opponent && opponents.find(({ id }) => id === node.opponent)?.title,
    ])
    .filter(Boolean)
    .join(" · ");
}

export function searchEntries(adventure: Adventure): SearchEntry[] {
  const parts: [PlaceKind, { id: string; title: string }[]][] = [
    ["scene", adventure.scenes],
    ["interlude", adventure.interludes],
    ["opponent", adventure.opponents],
    ["companion", adventure.companions],
    ["card", adventure.cards],
  ];
  return parts.flatMap(([kind, all]) =>
    all.map((part) => ({
      id: placeUrl(kind, part.id),
      title: part.title,
      text: wordsIn(part, adventure),
    })),
  );
}
