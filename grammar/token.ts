import { createToken, type IToken, type TokenType } from "chevrotain";
import type { Span } from "../diagnostics/diagnostic.ts";
import { type Keyword, KEYWORDS } from "./words.ts";

// prettier-ignore
const SIGNS = [
  "[", "]", "(", ")", ",", ":", "%", "+", "-", "*", "/", "=", "!=", "<", "<=", ">", ">=",
] as const;

/** `DIE` is `d6`, which may also be a name; `DICE` is `2d6`. `STRAY` is what the grammar lacks. */
const CLASSES = ["NAME", "NUMBER", "TEXT", "DIE", "DICE", "STRAY"] as const;

export type Terminal = Keyword | (typeof SIGNS)[number] | (typeof CLASSES)[number];

export interface Token extends IToken, Span {
  /** As typed. Empty for a token that recovery has made up. */
  image: string;
  terminal: Terminal;
  /** A word in lower case and form NFC, a number's digits, or what stands between quotes. */
  value: string;
  endLine: number;
  endColumn: number;
}

const NAME = createToken({ name: "NAME" });
const WORDS = new Set<Terminal>([...KEYWORDS, "DIE"]);
const TYPES = new Map<Terminal, TokenType>([["NAME", NAME]]);
for (const name of [...KEYWORDS, ...SIGNS, ...CLASSES]) {
  if (TYPES.has(name)) continue;
  TYPES.set(name, createToken({ name, categories: WORDS.has(name) ? [NAME] : [] }));
}

export const VOCABULARY: TokenType[] = [...TYPES.values()];

export function typeOf(terminal: Terminal): TokenType {
  return TYPES.get(terminal) ?? NAME;
}

export function isTerminal(text: string): text is Terminal {
  return TYPES.has(text as Terminal);
}

export function isKeyword(terminal: Terminal): terminal is Keyword {
  return terminal !== "DIE" && WORDS.has(terminal);
}

/** Whether a token can stand where the grammar asks for a terminal. Any word can be a name. */
export function fits(token: Token | undefined, terminal: Terminal): boolean {
  if (token === undefined) return false;
  return token.terminal === terminal || (terminal === "NAME" && WORDS.has(token.terminal));
}

export function makeToken(
  terminal: Terminal,
  image: string,
  value: string,
  { file, line }: Pick<Span, "file" | "line">,
  column: number,
): Token {
  const tokenType = typeOf(terminal);
  return {
    image,
    terminal,
    value,
    file,
    line,
    column,
    endLine: line,
    endColumn: column + image.length,
    startOffset: column - 1,
    tokenType,
    tokenTypeIdx: tokenType.tokenTypeIdx ?? 0,
  };
}
