// The `for` line, from what the first pages say of the number of heroes.
import { MAX_HEROES } from "../../compiler/lower/party-sizes.ts";
import { paragraphOf } from "../book/blocks.ts";
import { cut, plain, sentenceStarts } from "../book/text.ts";
import { type Node, statement, todo } from "../draft/nodes.ts";
import { partySizeIn } from "../wording/party.ts";
import type { Outline } from "./outline.ts";

const NEAR_THE_START = 30;

export function partyLine({ notes, scenes }: Outline): Node[] {
  const pages = [
    ...notes,
    ...scenes.slice(0, 1).map((page) => ({ ...page, blocks: page.blocks.slice(0, 1) })),
  ];
  // A line such as "For 4-6 Players" may have been taken for a heading.
  const parts = pages.flatMap(({ title, blocks }) => [paragraphOf(title), ...blocks]);
  const sentences = parts.slice(0, NEAR_THE_START).flatMap((part) => {
    if (part.kind === "macro") return part.isRemark ? [] : [part.source];
    return "text" in part ? cut(part.text, sentenceStarts(plain(part.text))).map(plain) : [];
  });
  const sizes = sentences.flatMap((words) => partySizeIn(words.slice(0, 600)) ?? []);
  // "For 3 to 5 heroes, and balanced for four" is for 3 to 5.
  const size = sizes.find(({ least, most }) => least < most) ?? sizes[0];
  if (!size) return [];
  const { least, most } = size;
  const range = least === most ? `${least}` : `${least} to ${most}`;
  if (least >= 1 && least <= most && most <= MAX_HEROES)
    return [statement("part", `for ${range} heroes`)];
  return [todo(`The book is for ${range} heroes. Write a \`for\` line within 1 to ${MAX_HEROES}.`)];
}
