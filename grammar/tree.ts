import type { Diagnostic, Span } from "../diagnostics/diagnostic.ts";
import type { Form } from "./form.ts";
import type { Syntax } from "./forms/index.ts";
import type { Token } from "./token.ts";

/** One line of a file. Its span leaves out the indentation and any comment. */
export interface Line extends Span {
  /** `aloud` starts with `>` and `note` with `!`. */
  kind: "blank" | "comment" | "aloud" | "note" | "code";
  /** The whole line as typed, without white space at its end. */
  text: string;
  indent: string;
  /** As typed, a closing colon included. Prose has none. */
  tokens: Token[];
  /** From `//` on. */
  comment: string | null;
  /** Null for prose and for a line that could not be understood. */
  form: Form<Syntax> | null;
  syntax: Syntax | null;
  /** A fault was reported for this line, so its syntax and its place are only a best guess. */
  faulty: boolean;
  /** The line before this one, passing over comments. */
  adjoins: Line | null;
  /** Blank lines and comments have no parent and are nobody's children. */
  parent: Line | null;
  children: Line[];
}

export interface SyntaxTree {
  /** Every line, in order: line `n` is `lines[n - 1]`. */
  lines: Line[];
  /** The declarations. */
  roots: Line[];
  diagnostics: Diagnostic[];
  /** False if reading stopped at a limit, so that the tree lacks some lines. */
  whole: boolean;
}

export function isProse(line: Line): boolean {
  return line.kind === "aloud" || line.kind === "note";
}

/** Where the words of a prose line start in its text: past the marker and one space. */
export function proseStart(line: Line): number {
  const past = line.indent.length + 1;
  return /\s/.test(line.text.charAt(past)) ? past + 1 : past;
}

/** The tokens that the grammar reads: a colon at the end means nothing. */
export function significant({ tokens }: Line): Token[] {
  return tokens.length > 1 && tokens.at(-1)?.terminal === ":" ? tokens.slice(0, -1) : tokens;
}
