// `{if}`, `{else}` and `{end}` are read as marks among the words, and then nested into `if` nodes.
import type { UnbalancedFault } from "../../diagnostics/catalogue/text.ts";
import type { Span } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Prose, ProseNode } from "../../ir/prose.ts";
import type { Context } from "../context.ts";

export interface Mark {
  kind: "mark";
  word: "if" | "else" | "end";
  /** That of an `{if}` or an `{else if}`. */
  condition: Condition | null;
  typed: string;
  span: Span;
}

export type Piece = ProseNode | Mark;

export const isMark = (piece: Piece): piece is Mark =>
  typeof piece !== "string" && piece.kind === "mark";

const isSpace = (piece: Piece): boolean =>
  typeof piece === "string" ? piece.trim() === "" : piece.kind === "break";

const isNode = (piece: Piece): piece is ProseNode => !isMark(piece);

/** Pairs the marks of one passage or title, which it is given in the order of the text. */
export class Branches {
  /** For each `{if}` that has had no `{end}`, its marks so far. */
  private readonly open: Mark[][] = [];
  private readonly context: Context;
  private faulty = false;

  constructor(context: Context) {
    this.context = context;
  }

  isOpen(): boolean {
    return this.open.length > 0;
  }

  private report({ span, typed }: Mark, fault: UnbalancedFault): void {
    if (!this.faulty) this.context.reporter.report("unbalanced-if", span, typed, fault);
    this.faulty = true;
  }

  /** The pieces to put in the text: all but a mark that cannot stand where it does. */
  add(pieces: Piece[]): Piece[] {
    return pieces.flatMap((piece) => this.addOne(piece));
  }

  private addOne(piece: Piece): Piece[] {
    if (!isMark(piece)) return [piece];
    if (this.faulty) return [];
    const marks = this.open.at(-1);
    if (piece.word === "if") this.open.push([piece]);
    else if (marks === undefined) this.report(piece, "unopened");
    else if (piece.word === "end") this.open.pop();
    else if (marks.at(-1)?.condition === null) this.report(piece, "after-else");
    else marks.push(piece);
    if (this.open.flat().length > LIMITS.blockDepth) this.report(piece, "too-deep");
    return [piece];
  }

  private chain([mark, ...rest]: Piece[]): Prose {
    if (mark === undefined || !isMark(mark)) return [];
    const next = rest.findIndex(isMark);
    const children = rest.slice(0, next < 0 ? undefined : next).filter(isNode);
    if (mark.condition === null) return children;
    const otherwise = next < 0 ? [] : this.chain(rest.slice(next));
    const node: ProseNode = { kind: "if", condition: mark.condition, children, otherwise };
    return [this.context.at(node, mark.span)];
  }

  /** Nests each `{if}` whose `{end}` is among the same pieces. Other marks stay as they are. */
  private nest(pieces: Piece[]): Piece[] {
    const nested: Piece[] = [];
    const starts: number[] = [];
    for (const piece of pieces) {
      const start = isMark(piece) && piece.word === "end" ? starts.pop() : undefined;
      if (isMark(piece) && piece.word === "if") starts.push(nested.length);
      nested.push(...(start === undefined ? [piece] : this.chain(nested.splice(start))));
    }
    return nested;
  }

  /**
   * Makes a node of Markdown from its pieces. A mark that belongs to a larger part of the text moves
   * out of it. It must stand at the start or the end, but an `{else}` may split a run of words.
   */
  wrap(pieces: Piece[], make: (children: Prose) => ProseNode): Piece[] {
    if (!pieces.some(isMark)) return [make(pieces.filter(isNode))];
    const { kind } = make([]) as Exclude<ProseNode, string>;
    const isGrid = kind === "list" || kind === "table" || kind === "row";
    const nested = isGrid ? pieces : this.nest(pieces);
    const runs: Prose[] = [[]];
    const marks = nested.filter(isMark);
    for (const piece of nested) {
      if (isMark(piece)) runs.push([]);
      else runs.at(-1)?.push(piece);
    }
    const filled = runs.flatMap((run, index) => (run.every(isSpace) ? [] : index));
    const inside = marks.slice(filled[0] ?? 0, filled.at(-1) ?? 0);
    const splits = !isGrid && kind !== "item" && kind !== "cell";
    const tangled = inside.find(({ word }) => !splits || word !== "else");
    if (tangled) this.report(tangled, "tangled");
    // An empty cell keeps its place in the row.
    if (filled.length === 0 && (kind === "cell" || marks.length === 0)) filled.push(0);
    return runs.flatMap((run, index) => [
      ...(filled.includes(index) ? [make(run)] : []),
      ...marks.slice(index, index + 1),
    ]);
  }

  /** The whole text, from its outermost pieces. */
  finish(pieces: Piece[]): Prose {
    const unclosed = this.open.at(-1)?.[0];
    if (unclosed) this.report(unclosed, "unclosed");
    return this.nest(pieces).filter(isNode);
  }
}
