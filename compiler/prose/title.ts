// Braces in a title. Those that make no sense stay as they are typed.
import { nearWords } from "../../diagnostics/spelling.ts";
import { fits, type Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Prose, Titled } from "../../ir/prose.ts";
import type { Context } from "../context.ts";
import { AMOUNTS } from "../names.ts";
import { noNeeds, type Scope } from "../scope.ts";
import { Branches, isMark, type Piece } from "./branches.ts";
import { printParameter } from "./parameter.ts";
import {
  BUILT_IN,
  lowerPlaceholder,
  type Placeholder,
  spanOfPlaceholder,
  tokensOf,
} from "./placeholder.ts";

const BRACES = /(\{[^{}]*\})/;

/** The words of a title, and its braces with their places on the line. */
function partsOf(line: Line, title: string): (string | Placeholder)[] {
  const start = (line.tokens.find(({ terminal }) => terminal === "TEXT")?.column ?? 1) - 1;
  const onLine = line.text.slice(start).matchAll(new RegExp(BRACES, "g"));
  return title.split(BRACES).map((part, index) => {
    if (index % 2 === 0) return part;
    return { line, offset: start + (onLine.next().value?.index ?? 0), typed: part };
  });
}

function warnIfNearName(context: Context, placeholder: Placeholder): void {
  const words = tokensOf(placeholder).filter((token) => fits(token, "NAME"));
  const [first] = words;
  if (first === undefined) return;
  const isName = words.some(
    (word) =>
      BUILT_IN.includes(word.value) ||
      word.value === "rolled" ||
      context.isAmount(word) ||
      context.isA("variable", word) ||
      context.isA("phrase", word),
  );
  const near = isName
    ? undefined
    : (nearWords(first.value, [...BUILT_IN, ...(context.copy?.values.keys() ?? [])])[0] ??
      context.names.nearest(first.value, [...AMOUNTS, "variable", "phrase"])?.[1].value);
  const isIf = first.terminal === "if" && words.length > 1;
  if (!isName && !isIf && near === undefined) return;
  const { typed } = placeholder;
  const guess = near === undefined || isIf ? null : typed.replace(first.image, near);
  context.report("unfilled-title", spanOfPlaceholder(placeholder), typed, guess);
  context.reporter.offerFix(guess);
}

/** The parameter that stands alone in these braces, if any. */
function parameterIn({ copy }: Context, placeholder: Placeholder): Token | undefined {
  const [first, ...rest] = copy ? tokensOf(placeholder) : [];
  return fits(first, "NAME") && rest.length === 0 && copy?.values.has(first?.value ?? "")
    ? first
    : undefined;
}

/** What these braces say if that is the same all through the game, or null. */
function fixedWords(context: Context, placeholder: Placeholder): string | null {
  const parameter = parameterIn(context, placeholder);
  if (parameter === undefined) return null;
  const print = (): string | null =>
    printParameter(context, parameter, spanOfPlaceholder(placeholder));
  return context.wouldPass(print) ? print() : null;
}

function isEscaped(parts: (string | Placeholder)[], index: number): boolean {
  const before = parts[index - 1];
  return typeof before === "string" && before.endsWith("\\");
}

function withFixedWords(context: Context, parts: (string | Placeholder)[]): string {
  return parts
    .map((part, index) => {
      if (typeof part === "string") return part;
      return (isEscaped(parts, index) ? null : fixedWords(context, part)) ?? part.typed;
    })
    .join("");
}

/** A title that the runtime does not fill in. Only a parameter's words or title can stand in it. */
export function lowerFixedTitle(context: Context, line: Line, title: string): string {
  if (context.copy === null) return title;
  const parts = partsOf(line, title);
  for (const [index, part] of parts.entries()) {
    if (typeof part === "string" || isEscaped(parts, index)) continue;
    if (parameterIn(context, part) && fixedWords(context, part) === null)
      context.report("unfilled-parameter", spanOfPlaceholder(part), part.typed);
  }
  return withFixedWords(context, parts);
}

export function lowerTitle(context: Context, outer: Scope, line: Line, title: string): Titled {
  if (!BRACES.test(title)) return { title };
  // A title asks nothing of whoever plays the interlude, since `{hero}` was once plain words there.
  const scope = { ...outer, needs: outer.needs && noNeeds() };
  const parts = partsOf(line, title);
  const fillable = new Set<Placeholder>();
  const marks: Placeholder[] = [];
  for (const part of parts) {
    if (typeof part === "string") continue;
    const fills = context.wouldPass(() => {
      if (lowerPlaceholder(context, scope, part, marks.length > 0).some(isMark)) marks.push(part);
    });
    if (fills) fillable.add(part);
  }
  const read = (): Prose => {
    const branches = new Branches(context);
    const pieces = parts.flatMap((part, index): Piece[] => {
      if (typeof part === "string") {
        const escapes =
          fillable.has(parts[index + 1] as Placeholder) && isEscaped(parts, index + 1);
        return [escapes ? part.slice(0, -1) : part].filter(Boolean);
      }
      if (!fillable.has(part) || isEscaped(parts, index)) return [part.typed];
      return branches.add(lowerPlaceholder(context, scope, part, branches.isOpen()));
    });
    return branches.finish(pieces);
  };
  if (marks.length > 0 && !context.wouldPass(read)) for (const mark of marks) fillable.delete(mark);
  for (const [index, part] of parts.entries())
    if (typeof part !== "string" && !fillable.has(part) && !isEscaped(parts, index))
      warnIfNearName(context, part);
  if (fillable.size === 0) return { title };
  const [filled, titleProse] = [withFixedWords(context, parts), read()];
  const isPlain =
    titleProse.every((node): node is string => typeof node === "string") &&
    titleProse.join("") === filled;
  return isPlain ? { title: filled } : { title: filled, titleProse };
}
