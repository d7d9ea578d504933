import { type BlockKind, type Form, form, startingWith } from "../form.ts";
import { terminalOfWord } from "../lexer.ts";
import { type LineParser, oneOf, type Rule, rule } from "../parser.ts";
import { joined } from "../phrases/terms.ts";
import { isKeyword, type Terminal, type Token } from "../token.ts";

// A saga's lines are flat, so each is given as a pattern from which its rule is made:
//   word   a keyword          a|b   one of them      [a …]   optional
//   NAME   a name             3     a number         "Text"  words in quotes
//   NAME,NAME   NAME+or+NAME   a list, joined by commas or by that word

/** One short line as it was written. */
export interface Phrase<Key extends string = string> {
  key: Key;
  words: Terminal[];
  names: Token[];
  numbers: Token[];
  texts: Token[];
  first: Token;
  last: Token;
}

export interface Phrases<Key extends string> {
  kind: "phrases";
  phrases: Phrase<Key>[];
}

interface Part {
  /** What it can begin with. */
  starts: Terminal[];
  optional: boolean;
  read: ($: LineParser, phrase: Phrase) => void;
}

function terminalOf(word: string): Terminal {
  if (word === ",") return word;
  if (/^[A-Z]/.test(word)) return "NAME";
  if (/^\d/.test(word)) return "NUMBER";
  if (word.startsWith('"')) return "TEXT";
  const terminal = terminalOfWord(word);
  if (!isKeyword(terminal)) throw new RangeError(`"${word}" is not a keyword.`);
  return terminal;
}

function keep(phrase: Phrase, terminal: Terminal, token: Token): void {
  if (terminal === "NAME") phrase.names.push(token);
  else if (terminal === "NUMBER") phrase.numbers.push(token);
  else if (terminal === "TEXT") phrase.texts.push(token);
  else phrase.words.push(terminal);
}

function partOf(text: string): Part {
  if (text.startsWith("[")) {
    const [head = "", ...tail] = text.slice(1, -1).split(" ");
    const [start, rest] = [terminalOf(head), tail.map(partOf)];
    const read: Part["read"] = ($, phrase) =>
      void $.after(start, () => {
        keep(phrase, start, $.peek(0));
        for (const part of rest) part.read($, phrase);
      });
    return { starts: [start], optional: true, read };
  }
  if (text.includes("|")) {
    const starts = text.split("|").map(terminalOf);
    const any = oneOf(...starts);
    return { starts, optional: false, read: ($, phrase) => void phrase.words.push($.sub(any)) };
  }
  const [first = "", joint = ","] = text.split(/\+|,.*/).filter(Boolean);
  const terminal = terminalOf(first);
  const one: Part["read"] = ($, phrase) => keep(phrase, terminal, $.take(terminal));
  if (first === text) return { starts: [terminal], optional: false, read: one };
  const between = terminalOf(joint);
  const read: Part["read"] = ($, phrase) => {
    one($, phrase);
    $.repeat(() => ($.take(between), one($, phrase)));
  };
  return { starts: [terminal], optional: false, read };
}

interface Pattern<Key extends string> {
  usage: string;
  parts: Part[];
  rule: Rule<Phrase<Key>>;
}

function patternOf<Key extends string>(key: Key, text: string): Pattern<Key> {
  const parts = (text.match(/\[.*?\]|\S+/g) ?? []).map(partOf);
  const usage = text
    .replace(/ \[,\]/g, ",")
    .replace(/[[\]]|\|[\w|]+/g, "")
    .replace(/\+/g, " ")
    .replace(/,(?=\S)/g, ", ");
  const body = ($: LineParser): Phrase<Key> => {
    const first = $.peek(1);
    const phrase = { key, words: [], names: [], numbers: [], texts: [], first, last: first };
    for (const part of parts) part.read($, phrase);
    return { ...phrase, last: $.peek(0) };
  };
  return { usage, parts, rule: rule(key, body) };
}

function patternsOf<Key extends string>(table: Record<Key, string>): Pattern<Key>[] {
  return (Object.keys(table) as Key[]).map((key) => patternOf(key, table[key]));
}

/** The keywords at a pattern's start; or a name, and the keyword after it. */
function leadsOf([first, second]: Part[]): Terminal[][] {
  if (first?.starts[0] !== "NAME") return startingWith(...(first?.starts ?? []));
  return (second?.starts ?? []).map((start) => ["NAME", start]);
}

/** A line for each pattern. */
export function lines<const Key extends string>(
  blocks: BlockKind[],
  table: Record<Key, string>,
  opens?: BlockKind,
): Form<Phrases<Key>>[] {
  return patternsOf(table).map(({ usage, parts, rule: inner }) =>
    form({ usage, leads: leadsOf(parts), in: blocks, ...(opens && { opens }) }, ($) => ({
      kind: "phrases",
      phrases: [$.sub(inner)],
    })),
  );
}

/** Patterns that may share a line, with commas between. Each starts with a keyword. */
export function shortLines<const Key extends string>(
  blocks: BlockKind[],
  table: Record<Key, string>,
): Form<Phrases<Key>>[] {
  const patterns = patternsOf(table);
  const start = ({ parts }: Pattern<Key>): Terminal | undefined => parts[0]?.starts[0];
  const any = rule("short line", ($) =>
    $.choose(
      patterns.map((pattern, index) => {
        const ALT = (): Phrase<Key> => $.sub(pattern.rule);
        // Of two that start alike, the earlier is taken only if all of it is there.
        const rivalled = patterns.slice(index + 1).some((other) => start(other) === start(pattern));
        const GATE = (): boolean =>
          pattern.parts.every((part, at) => part.optional || $.sees(at + 1, ...part.starts));
        return rivalled ? { GATE, ALT } : { ALT };
      }),
    ),
  );
  const list = joined(any, ",");
  return patterns.map(({ usage, parts }) =>
    form({ usage, leads: leadsOf(parts), in: blocks }, ($) => ({
      kind: "phrases",
      phrases: $.sub(list),
    })),
  );
}
