// Word's footnotes, endnotes and comments, which Mammoth writes after the text.
import { type Block, footnoteMark } from "../book/blocks.ts";
import { trim } from "../book/text.ts";
import { readHtml } from "./html.ts";

const CITATION =
  /<a href="#((?:footnote|endnote|comment)-\d{1,9})" id="[\w-]+">\[[^<]{0,40}\]<\/a>/g;
const LINK_BACK = /<a href="#(?:footnote|endnote|comment)-ref-\d{1,9}">↑<\/a>/g;

export function readWithNotes(html: string): { blocks: Block[]; footnotes: Block[][] } {
  const numbers = new Map<string, number>();
  const marked = html.replace(CITATION, (_, id: string) => {
    numbers.set(id, numbers.get(id) ?? numbers.size + 1);
    return footnoteMark(numbers.get(id) ?? 0);
  });
  const blocks: Block[] = [];
  const footnotes = Array.from(numbers, (): Block[] => []);
  let current = blocks;
  for (const block of readHtml(marked.replace(LINK_BACK, ""))) {
    const number = block.anchors?.map((id) => numbers.get(id)).findLast(Boolean);
    if (number) current = footnotes[number - 1] ?? current;
    const isNote = current !== blocks && block.kind === "paragraph";
    current.push(isNote ? { ...block, text: trim(block.text) } : block);
  }
  return { blocks, footnotes };
}
