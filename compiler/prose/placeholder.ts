import { type Span, spanOf } from "../../diagnostics/diagnostic.ts";
import { nearWords } from "../../diagnostics/spelling.ts";
import { exceedsLimits } from "../../grammar/limits.ts";
import { lex } from "../../grammar/lexer.ts";
import { lineParser } from "../../grammar/parser.ts";
import { IN_BRACES } from "../../grammar/phrases/braces.ts";
import type { Chain } from "../../grammar/phrases/formula.ts";
import { rewordBraces } from "../../grammar/recovery/reword.ts";
import { makeToken, type Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";
import type { ProseNode } from "../../ir/prose.ts";
import type { Context } from "../context.ts";
import { lowerCondition } from "../lower/condition.ts";
import { lowerFormula } from "../lower/formula.ts";
import { need, type Scope } from "../scope.ts";
import type { Mark, Piece } from "./branches.ts";
import { printParameter } from "./parameter.ts";
import { usePhrase } from "./phrase.ts";

/** Something in braces, or a brace that is never closed. */
export interface Placeholder {
  line: Line;
  offset: number;
  typed: string;
}

/** The words of the language that a name in braces may have been meant as. */
export const BUILT_IN = ["hero", "opponent", "heroes"];

/** What other template languages close an `{if}` with. */
const OTHER_ENDS = /^\{\s*(?:\/\s*if|end[ -]?if|fi)\s*\}$/i;

const isMarkWord = (word: string | undefined): word is Mark["word"] =>
  word === "if" || word === "else" || word === "end";

export function spanOfPlaceholder({ line, offset, typed }: Placeholder): Span {
  return { ...spanOf(line), column: offset + 1, endColumn: offset + typed.length + 1 };
}

/** Empty if the braces hold a comment or an unclosed quotation. */
export function tokensOf({ line, offset, typed }: Placeholder, inFormula = true): Token[] {
  const { tokens, comment, unclosed } = lex(typed.slice(0, -1), 1, line, inFormula);
  if (comment !== null || unclosed !== null) return [];
  return tokens.map(({ terminal, image, value, column }) =>
    makeToken(terminal, image, value, line, column + offset),
  );
}

function reportBad({ reporter }: Context, placeholder: Placeholder, guess: string | null): string {
  const { typed } = placeholder;
  reporter.report("bad-placeholder", spanOfPlaceholder(placeholder), typed, guess);
  reporter.offerFix(guess);
  return typed;
}

/** A faulty mark is reported and still counts, so that its partners are not reported too. */
function lowerMark(
  context: Context,
  scope: Scope,
  placeholder: Placeholder,
  word: Mark["word"],
): Mark {
  const { typed } = placeholder;
  const syntax = lineParser().run(IN_BRACES.branch, tokensOf(placeholder, false));
  if (!syntax) reportBad(context, placeholder, word === "end" ? "{end}" : rewordBraces(typed));
  const written = syntax && "condition" in syntax ? syntax.condition : null;
  const stub: Mark["condition"] =
    word === "if" || (!syntax && /if\b/i.test(typed)) ? { kind: "and", operands: [] } : null;
  const condition = written ? lowerCondition(context, scope, written) : stub;
  return { kind: "mark", word, condition, typed, span: spanOfPlaceholder(placeholder) };
}

function isRolled({ first, rest }: Chain): boolean {
  const isName = typeof first === "object" && first.kind === "name";
  return isName && first.name.value === "rolled" && rest.length === 0;
}

function lowerPiece(
  context: Context,
  scope: Scope,
  placeholder: Placeholder,
  tokens: Token[],
  inIf: boolean,
): Piece {
  const { typed } = placeholder;
  const span = spanOfPlaceholder(placeholder);
  const at = (node: Exclude<ProseNode, string>): ProseNode => context.at(node, span);
  const [first] = tokens;
  const only = tokens.length === 1 ? first : undefined;
  const kind = only?.terminal;
  if (kind === "hero" || kind === "opponent") {
    need(context, scope, kind, `\`{${kind}}\``, span);
    return at({ kind });
  }
  if (exceedsLimits(tokens, context.reporter)) return typed;
  const isOwn = first !== undefined && context.isAmount(first);
  const isVariable = only !== undefined && context.isA("variable", only);
  if (!isOwn && inIf && OTHER_ENDS.test(typed))
    return lowerMark(context, scope, placeholder, "end");
  const word = first?.terminal;
  if (isMarkWord(word)) {
    const isValue = isVariable || (isOwn && lineParser().run(IN_BRACES.value, tokens));
    if (!isValue || (only && inIf && word !== "if"))
      return lowerMark(context, scope, placeholder, word);
  }
  if (isVariable) return at({ kind: "variable", variable: context.refer("variable", only) });
  const words = only ? printParameter(context, only, span) : null;
  if (words !== null) return words;
  const value = lineParser().run(IN_BRACES.value, tokens);
  if (value && !isOwn && isRolled(value.formula)) {
    if (!scope.rolled) context.reportStructure("nothing-rolled", span);
    return at({
      kind: "number",
      value: { kind: "rolled" },
      ...(value.forms && { forms: value.forms }),
    });
  }
  const reworded = value ? null : rewordBraces(typed);
  const meantMark = reworded?.slice(1).split(" ")[0];
  if (isMarkWord(meantMark)) return lowerMark(context, scope, placeholder, meantMark);
  const unknown = only?.terminal === "NAME" && !isOwn;
  const meant = unknown ? nearWords(only.value, BUILT_IN)[0] : undefined;
  if (meant || !value) return reportBad(context, placeholder, meant ? `{${meant}}` : reworded);
  const { formula, forms } = value;
  return at({
    kind: "number",
    value: lowerFormula(context, scope, formula),
    ...(forms && { forms }),
  });
}

/** `inIf` is whether an `{if}` is open. Outside one, `{end}` and `{else}` may be counters. */
export function lowerPlaceholder(
  context: Context,
  scope: Scope,
  placeholder: Placeholder,
  inIf: boolean,
): Piece[] {
  if (context.reporter.isFull()) return [placeholder.typed];
  context.line = placeholder.line;
  const tokens = tokensOf(placeholder);
  const [first] = tokens;
  return first && tokens.length === 1 && context.isA("phrase", first)
    ? usePhrase(context, scope, first, spanOfPlaceholder(placeholder))
    : [lowerPiece(context, scope, placeholder, tokens, inIf)];
}
