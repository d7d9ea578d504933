import { lineParser } from "../../grammar/parser.ts";
import { isKeyword, makeToken, type Terminal, type Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";

/** The grammar reads these in the place of a name, as in `each opponent` and `all defeated`. */
const NEVER_NAMES: Terminal[] = ["hero", "opponent", "all", "narrator-fate"];

function shapeOf(syntax: unknown): string | undefined {
  return JSON.stringify(syntax, (_, part: Partial<Token> | null) =>
    part?.tokenType ? part.column : part,
  );
}

/** A keyword is used as a name if the line says the same with a plain name in its place. */
function isName(line: Line, tokens: readonly Token[], token: Token): boolean {
  if (token.terminal === "NAME" || line.form === null) return true;
  if (NEVER_NAMES.includes(token.terminal)) return false;
  const name = makeToken("NAME", token.image, token.value, token, token.column);
  const { rule } = line.form;
  const [typed, swapped] = [tokens, tokens.map((each) => (each === token ? name : each))].map(
    (words) => shapeOf(lineParser().run(rule, words)),
  );
  return typed === swapped;
}

/** Keywords in lower case and signs in their plain form. Names and quotations stay as typed. */
export function spell(line: Line, tokens: readonly Token[], token: Token): string {
  const { terminal, image, value } = token;
  if (terminal === "TEXT" || terminal === "NAME" || terminal === "NUMBER") return image;
  if (terminal === "*") return "x";
  const isWord = isKeyword(terminal) || terminal === "DIE";
  return isWord && image !== value && isName(line, tokens, token) ? image : value;
}
