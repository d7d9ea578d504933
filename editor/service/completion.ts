import type { NameSymbol, Namespace } from "../../compiler/compilation.ts";
import { ICON_NAMES } from "../../compiler/icon-names.ts";
import { CATALOGUE } from "../../diagnostics/catalogue/index.ts";
import { type Span, splitLines } from "../../diagnostics/diagnostic.ts";
import type { BlockKind } from "../../grammar/blocks.ts";
import { lex } from "../../grammar/lexer.ts";
import { blockUnder, parse } from "../../grammar/parse.ts";
import { isKeyword, type Terminal, type Token } from "../../grammar/token.ts";
import { isProse, type Line } from "../../grammar/tree.ts";
import { SKILLS } from "../../ir/terms.ts";
import { bracesInText, bracesInTitle } from "./braces.ts";
import { knownNames, namespacesAfter } from "./names.ts";
import {
  endingsAfterName,
  formsAfter,
  isComplete,
  lookedForAfter,
  nextIn,
  type Phrase,
  type Unfinished,
} from "./next.ts";
import { missingValues, playedWith } from "./parameters.ts";
import { type Cursor, onLine, type Project } from "./project.ts";

interface Suggestion {
  label: string;
  kind: "name" | "keyword" | "code";
  detail: string;
}

export interface Completions {
  /** The part of a word that is typed so far, which a suggestion replaces. */
  span: Span;
  suggestions: Suggestion[];
}

const WORD_SO_FAR = /\p{L}[\p{L}\p{M}\p{N}_\p{Join_Control}-]{0,200}$/u;
const MAX_ENDINGS = 5;
const MAX_WORDS = 4;
const MAX_TOKENS = 100;

/** The block that a line stands in, by its indentation alone, since the line itself is unfinished. */
function blockAt(lines: readonly Line[], line: number, indent: number): BlockKind | undefined {
  const parent = lines.findLast(
    (above) => above.line < line && above.kind === "code" && above.indent.length < indent,
  );
  return blockUnder(parent ?? null);
}

/** A keyword with the words that must follow it, such as `go to`. */
function phrase(form: Phrase, tokens: readonly Token[], first: Terminal): string {
  const words: string[] = [first];
  const typed = (): Token[] => [
    ...tokens,
    ...lex(words.join(" "), 0, { file: "", line: 1 }).tokens,
  ];
  for (let next = nextIn(form, typed()); words.length < MAX_WORDS; next = nextIn(form, typed())) {
    const [only] = next;
    if (!only || next.length > 1 || !isKeyword(only) || isComplete(form, typed())) break;
    words.push(only);
  }
  return words.join(" ");
}

/** `close-combat` and `ranged-combat` are offered as two words each. */
const isOneWord = (word: string): boolean => !word.endsWith("-combat");

/** The skills that the script declares, or else the default ones. */
function skillsIn({ compilation: { symbols } }: Project): readonly string[] {
  const declared = symbols.filter(
    ({ namespace, role }) => namespace === "skill" && role === "definition",
  );
  return declared.length > 0 ? declared.map(({ id }) => id) : SKILLS;
}

function keywordsAfter(
  project: Project,
  forms: readonly Phrase[],
  tokens: readonly Token[],
): Suggestion[] {
  const suggestions = new Map<string, Suggestion>();
  for (const form of forms) {
    const allowed = nextIn(form, tokens);
    const suggest = (label: string): void => {
      if (!suggestions.has(label))
        suggestions.set(label, { label, kind: "keyword", detail: form.usage });
    };
    for (const word of new Set(allowed.filter(isKeyword).filter(isOneWord)))
      suggest(phrase(form, tokens, word));
    lookedForAfter(form, tokens).filter(isOneWord).forEach(suggest);
    if (allowed.includes("SKILL")) skillsIn(project).filter(isOneWord).forEach(suggest);
  }
  return [...suggestions.values()];
}

/** Each name as its declaration spells it. */
function nameSuggestions(
  { compilation }: Project,
  names: readonly NameSymbol[],
  kinds: ReadonlySet<Namespace>,
): Suggestion[] {
  const files = new Map<string, string[]>();
  return names
    .filter(({ namespace }) => kinds.has(namespace))
    .map(({ namespace, span: { file, line, column, endColumn } }) => {
      const lines = files.get(file) ?? splitLines(compilation.sources.get(file) ?? "");
      files.set(file, lines);
      const text = lines[line - 1] ?? "";
      const detail = namespace === "flag" ? namespace : text.trim();
      return { label: text.slice(column - 1, endColumn - 1), kind: "name", detail };
    });
}

function inPhrases(
  project: Project,
  cursor: Cursor,
  start: string,
  { tokens, phrases, closer }: Unfinished,
): Suggestion[] {
  if (tokens.length > MAX_TOKENS) return [];
  const keywords = keywordsAfter(project, phrases, tokens);
  const endings = phrases.flatMap((each) => endingsAfterName(each, tokens, MAX_ENDINGS));
  if (endings.length === 0) return keywords;
  const names = knownNames(project, cursor, tokens);
  const closed = [...new Set(endings)].map((ending) => ending + closer);
  const kinds = playedWith(tokens)
    ? new Set(["parameter"] as const)
    : namespacesAfter(project, cursor, start, closed, names);
  return [...nameSuggestions(project, names, kinds), ...keywords];
}

function inBraces(
  project: Project,
  cursor: Cursor,
  start: string,
  braces: Unfinished | null,
): Suggestion[] {
  if (braces === null) return [];
  const builtIn = (braces.tokens.length === 0 ? ["hero", "opponent", "rolled"] : []).map(
    (label): Suggestion => ({ label, kind: "keyword", detail: `{${label}}` }),
  );
  return [...inPhrases(project, cursor, start, braces), ...builtIn];
}

function inCode(
  project: Project,
  cursor: Cursor,
  start: string,
  lines: readonly Line[],
): Suggestion[] {
  const { tokens, unclosed } = lex(start, 0, cursor);
  if (unclosed !== null) return inBraces(project, cursor, start, bracesInTitle(tokens, cursor));
  if (tokens.length === 1 && tokens[0]?.terminal === "icon")
    return [...ICON_NAMES].map((name) => ({
      label: /^\d/.test(name) ? `"${name}"` : name,
      kind: "name",
      detail: "icon",
    }));
  const block = blockAt(lines, cursor.line, (tokens[0]?.column ?? start.length + 1) - 1);
  if (block === undefined) return [];
  const closer = missingValues(project.compilation, tokens);
  return inPhrases(project, cursor, start, { tokens, phrases: formsAfter(block, tokens), closer });
}

function inComment(comment: string): Suggestion[] {
  if (!/^\/\/\s*ignore\s/i.test(comment)) return [];
  return Object.entries(CATALOGUE)
    .filter(([, { severity }]) => severity === "warning")
    .map(([label]) => ({ label, kind: "code", detail: "warning" }));
}

/** What may be typed at the cursor. */
export function complete(project: Project, cursor: Cursor): Completions {
  const text = project.compilation.sources.get(cursor.file) ?? "";
  const { lines } = parse(cursor.file, text);
  const line = lines[cursor.line - 1];
  // The tree's lines have lost the white space at their ends.
  const typed = splitLines(text)[cursor.line - 1] ?? "";
  const before = typed.slice(0, cursor.column - 1);
  const start = before.replace(WORD_SO_FAR, "");
  const span = onLine(cursor, start.length + 1, before.length + 1);
  if (line === undefined) return { span, suggestions: [] };
  if (isProse(line))
    return { span, suggestions: inBraces(project, cursor, start, bracesInText(start, cursor)) };
  const { comment } = lex(start, 0, cursor);
  return {
    span,
    suggestions: comment === null ? inCode(project, cursor, start, lines) : inComment(comment),
  };
}
