// An author's private comment must not part the blocks that are read as one thing.
import type { Block } from "../book/blocks.ts";
import { plain } from "../book/text.ts";
import { ENDS_IN_CUE, labelOf } from "../wording/labels.ts";
import { HAS_STAT } from "../wording/stats.ts";
import { MINOR_TITLE } from "./titles.ts";

/** Whether a block surely does not belong to the one before it. */
function standsApart(block: Block, before: Block | undefined): boolean {
  if (before?.kind === "heading" || block.box) return false;
  if (block.kind === "heading") return !MINOR_TITLE.test(plain(block.text));
  if (block.kind !== "paragraph" || block.item) return false;
  const words = plain(block.text);
  const above = before?.kind === "paragraph" ? plain(before.text) : ".";
  const isAwaited = !/[.!?]\W{0,3}$/.test(above.slice(-4)) || ENDS_IN_CUE.test(above.slice(-200));
  const isStyled = block.text[0]?.bold ?? block.text[0]?.italic;
  return !isAwaited && !isStyled && !/^\d/.test(words) && !labelOf(words) && !HAS_STAT.test(words);
}

/** Moves each remark on to the next place where it is in the way of nothing. */
export function withRemarksAside(blocks: Block[]): Block[] {
  const held: Block[] = [];
  let before: Block | undefined;
  const others = blocks.flatMap((block) => {
    if (block.kind === "macro" && block.isRemark) {
      held.push(block);
      return [];
    }
    const released = held.length > 0 && standsApart(block, before) ? held.splice(0) : [];
    before = block;
    return [...released, block];
  });
  return [...others, ...held];
}
