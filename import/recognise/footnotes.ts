// Puts each footnote where its mark has ended up in the draft.
import { type Block, FOOTNOTE_MARK, wordsOf } from "../book/blocks.ts";
import { type Node, note, quoted, type Role, todo } from "../draft/nodes.ts";
import { wantedFor } from "../wording/unread.ts";

const MARKS = new RegExp(FOOTNOTE_MARK, "g");
/** No text can stand directly under these. */
const ONLY_PARTS: readonly Role[] = ["challenge", "choice", "roll", "opponent", "act"];

/** A footnote is never read as a rule, since it cannot be told when that would apply. */
function nodesOf(blocks: Block[], number: number): Node[] {
  const first = blocks.find(({ kind }) => kind === "paragraph");
  return blocks.flatMap((block): Node[] => {
    if (block.kind === "branches") return [];
    if (block.kind === "macro") return quoted(block.source);
    const wanted = wantedFor(wordsOf(block));
    const prose =
      block === first && block.kind === "paragraph"
        ? { ...block, item: undefined, text: [{ text: `Note ${number}: ` }, ...block.text] }
        : block;
    return [...(wanted ? [todo(wanted)] : []), note(prose)];
  });
}

export class Footnotes {
  private readonly waiting: Map<number, Block[]>;

  constructor(footnotes: Block[][]) {
    this.waiting = new Map(footnotes.map((blocks, index) => [index + 1, blocks]));
  }

  private take(words: string): Node[] {
    return [...words.matchAll(MARKS)].flatMap(([, typed]) => {
      const blocks = this.waiting.get(Number(typed)) ?? [];
      this.waiting.delete(Number(typed));
      return nodesOf(blocks, Number(typed));
    });
  }

  /** A note follows the text that cites it, and stands above a comment and its statement. */
  private placeIn(nodes: Node[]): void {
    for (const node of nodes.splice(0)) {
      if (node.kind === "comment") {
        const above = nodes.splice(nodes.findLastIndex(({ kind }) => kind !== "todo") + 1);
        nodes.push(...this.take(node.words), ...above);
      }
      nodes.push(node);
      if (node.kind === "text") for (const one of this.take(wordsOf(node.prose))) nodes.push(one);
      else this.placeUnder([node]);
    }
  }

  placeUnder(nodes: Node[]): void {
    for (const node of nodes) {
      if (node.kind !== "statement" || this.waiting.size === 0) continue;
      if (ONLY_PARTS.includes(node.role)) this.placeUnder(node.body);
      else {
        this.placeIn(node.body);
        if (node.body.length > 0) node.body.unshift(...this.take(node.line));
      }
    }
  }

  /** Those that nothing cites, or that are cited where no note can stand. */
  rest(): Node[] {
    return [...this.waiting].flatMap(([number, blocks]) => nodesOf(blocks, number));
  }
}
