import { type LineParser, type Rule, rule } from "./parser.ts";
import type { SagaBlock } from "./saga/blocks.ts";
import type { Terminal } from "./token.ts";

/** The kinds of block. Each is a set of lines that may stand in it. */
export type BlockKind =
  | "file"
  | "adventure"
  | "statements"
  | "challenge"
  | "choice"
  | "table"
  | "conversation"
  | "shop"
  | "combat"
  | "hero"
  | "companion"
  | "card"
  | "special-attack"
  | "opponent"
  | "attack"
  | "defence"
  | "playtest"
  | SagaBlock;

interface Shape {
  /**
   * The line as an author is shown it. The keywords at its start lead the line: they choose this
   * form, and are read before its body runs.
   */
  usage: string;
  /** For a line with no fixed start: the ways it can begin. Its body then reads every token. */
  leads?: Terminal[][];
  /** The blocks that it may stand in. */
  in: BlockKind[];
  /** The block that may stand under it. */
  opens?: BlockKind;
}

/** One kind of line. */
export interface Form<T = unknown> extends Shape {
  leads: Terminal[][];
  rule: Rule<T>;
}

export function form<const T extends { kind: string }>(
  shape: Shape,
  body: ($: LineParser) => T,
): Form<T> {
  const fixed = shape.leads ? [] : (/^[a-z]+(?: [a-z]+)*/.exec(shape.usage)?.[0].split(" ") ?? []);
  const lead = fixed as Terminal[];
  return {
    ...shape,
    leads: shape.leads ?? [lead],
    rule: rule(shape.usage, ($) => {
      for (const terminal of lead) $.take(terminal);
      return body($);
    }),
  };
}

/** Leads of one word each. */
export function startingWith(...terminals: readonly Terminal[]): Terminal[][] {
  return terminals.map((terminal) => [terminal]);
}
