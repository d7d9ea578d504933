import type { BlockKind } from "./form.ts";
import { REWORDINGS, WISHES } from "./habits.ts";
import { lex } from "./lexer.ts";
import { type Match, match } from "./match.ts";
import { fits, makeToken, type Token } from "./token.ts";
import { type Line, significant } from "./tree.ts";

/** Longer lines are no habit, and the patterns would be slow on them. */
const LONGEST = 160;

/** The line as the patterns of habits see it. */
function outlineOf(tokens: readonly Token[]): string {
  const outline = tokens
    .map(({ terminal, image, column }, at) => {
      const gap = at > 0 && tokens[at - 1]?.endColumn !== column ? " " : "";
      return gap + (terminal === "TEXT" ? '""' : image);
    })
    .join("");
  return outline.length > LONGEST ? "" : outline;
}

/** Words that the author typed keep their places, and the others take up no room. */
function placed(tokens: readonly Token[], line: Line): Token[] {
  return tokens.map(
    ({ terminal, value }) =>
      line.tokens.find((typed) => typed.terminal === terminal && typed.value === value) ??
      makeToken(terminal, "", terminal === "NAME" ? "" : value, line, line.column),
  );
}

/** The line in the language's own words, if habits are all that is wrong with it. */
export function reword(block: BlockKind, line: Line): { text: string; match: Match } | null {
  const tokens = significant(line);
  const titles = tokens.filter(({ terminal }) => terminal === "TEXT");
  let outline = outlineOf(tokens);
  for (const [from, to] of REWORDINGS) {
    if (!from.test(outline)) continue;
    outline = outline.replace(new RegExp(from, "giu"), to);
    let next = 0;
    const text = outline.replaceAll('""', () => titles[next++]?.image ?? "");
    const words = placed(lex(text, 0, line).tokens, line);
    // A stray word at the start would pass as a companion's name.
    const isNamed = words[0]?.terminal === "NAME" && fits(words[1], "NAME");
    const found = isNamed && block !== "playtest" ? null : match(block, words);
    if (found) return { text, match: found };
  }
  return null;
}

/** Why the line cannot be said and what to write instead, if it is a common wish. */
export function wishIn(line: Line): [fault: string, hint: string] | null {
  const outline = outlineOf(significant(line));
  const wish = WISHES.find(([from]) => from.test(outline));
  return wish ? [wish[1], wish[2]] : null;
}
