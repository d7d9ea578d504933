import { nearWords } from "../diagnostics/spelling.ts";
import type { BlockKind } from "./form.ts";
import { formsIn } from "./forms/index.ts";
import { terminalOfWord } from "./lexer.ts";
import { type Match, match, type Mismatch, mismatch } from "./match.ts";
import { fits, isKeyword, makeToken, type Terminal, type Token } from "./token.ts";
import { KEYWORDS, OTHER_SPELLINGS } from "./words.ts";

const SPELLINGS = [...KEYWORDS, ...OTHER_SPELLINGS.keys()];
const MOST_EDITS = 3;
const MOST_FILLERS = 8;

export interface Misspelling {
  token: Token;
  word: string;
}

/** A token that the author did not type, at the place of `beside`. */
function filler(terminal: Terminal, beside: Token): Token {
  const value = terminal === "NUMBER" ? "1" : terminal === "DIE" ? "d6" : "";
  return makeToken(terminal, "", value, beside, beside.column);
}

function respelt(tokens: readonly Token[], at: number, token: Token, word: string): Token[] {
  return tokens.with(at, makeToken(terminalOfWord(word), token.image, word, token, token.column));
}

/** The line as it reads once its misspelt keywords are put right, if that is all that it needs. */
export function respell(
  block: BlockKind,
  tokens: readonly Token[],
  edits = MOST_EDITS,
): { tokens: Token[]; slips: Misspelling[] } | null {
  const failure = mismatch(block, tokens);
  // A slip can pass as a name, so the line may fail a little later; or, led by a name, at its start.
  const suspects = [0, -1, -2, 1].map((offset) => failure.at + offset);
  const tries = suspects.flatMap((at) => {
    const token = tokens[at];
    if (token === undefined || !fits(token, "NAME")) return [];
    if (at < failure.at && token.terminal !== "NAME") return [];
    const words = nearWords(token.value, SPELLINGS);
    return words.map((word) => ({
      at,
      slip: { token, word },
      mended: respelt(tokens, at, token, word),
    }));
  });
  const whole = tries.find(({ mended }) => match(block, mended) !== null);
  if (whole) return { tokens: whole.mended, slips: [whole.slip] };
  if (edits === 1) return null;
  for (const { at, slip, mended } of tries) {
    if (at !== failure.at || !failure.expected.includes(terminalOfWord(slip.word))) continue;
    const rest = respell(block, mended, edits - 1);
    if (rest) return { tokens: rest.tokens, slips: [slip, ...rest.slips] };
    if (slip.token.terminal === "NAME" && mismatch(block, mended).at > at + 1) {
      return { tokens: mended, slips: [slip] };
    }
  }
  return null;
}

export interface Insertion {
  at: number;
  terminal: Terminal;
  match: Match;
}

/** Each way in which one more token makes the line whole. */
export function insertions(
  block: BlockKind,
  tokens: readonly Token[],
  failure: Mismatch,
): Insertion[] {
  const found: Insertion[] = [];
  for (const at of [failure.at, failure.at === 0 ? 1 : failure.at - 1]) {
    const beside = tokens[at] ?? tokens.at(-1);
    if (beside === undefined) break;
    const wanted =
      at > failure.at
        ? formsIn(block).flatMap(({ leads }) =>
            leads.flatMap(([start, verb]) => (start === "NAME" && verb) || []),
          )
        : (at === failure.at ? failure : mismatch(block, tokens.slice(0, at))).expected;
    for (const terminal of new Set(wanted)) {
      const whole = match(block, tokens.toSpliced(at, 0, filler(terminal, beside)));
      if (whole) found.push({ at, terminal, match: whole });
    }
    if (found.length > 0) break;
  }
  // Where a name is missing, every keyword would also do as one.
  const name = found.find(({ terminal }) => terminal === "NAME");
  return name && (name.at === 0 || found.length > 3) ? [name] : found;
}

/** What the line's sound start says, with the rest made up, so that its name and block are known. */
export function salvage(block: BlockKind, tokens: readonly Token[]): Match | null {
  const { at } = mismatch(block, tokens);
  const beside = tokens[0];
  if (at === 0 || beside === undefined) return null;
  const kept = tokens.slice(0, at);
  for (let added = 0; added < MOST_FILLERS; added++) {
    const whole = match(block, kept);
    if (whole) return whole;
    const { expected } = mismatch(block, kept);
    const next =
      (["]", ")", "NUMBER", "NAME"] as const).find((terminal) => expected.includes(terminal)) ??
      expected.findLast(isKeyword) ??
      expected.at(-1);
    if (next === undefined) break;
    kept.push(filler(next, beside));
  }
  return null;
}
