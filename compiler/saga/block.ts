import { spanOf } from "../../diagnostics/diagnostic.ts";
import type { SyntaxOf } from "../../grammar/forms/index.ts";
import type { Phrase } from "../../grammar/saga/phrase.ts";
import type { Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";
import type { SagaContext } from "./context.ts";

export type Key = SyntaxOf<"phrases">["phrases"][number]["key"];
export type Written = Phrase<Key> & { line: Line };

export function phrasesOf(line: Line): Written[] {
  const phrases: Phrase<Key>[] = line.syntax?.kind === "phrases" ? line.syntax.phrases : [];
  return phrases.map((phrase) => ({ ...phrase, line }));
}

export function numberIn(phrase: Phrase, index = 0): number {
  return Number(phrase.numbers.at(index)?.value ?? 0);
}

/** The name that the phrase's pattern promises. */
export function nameIn(phrase: Phrase, index = 0): Token {
  return phrase.names.at(index) ?? phrase.last;
}

/** `armies 150 ap`, `armies 150 against 200 ap` */
export function limitsIn(phrase: Phrase): { hero: number; shadow: number } {
  return { hero: numberIn(phrase), shadow: numberIn(phrase, -1) };
}

/** The short lines under a line, by key. */
export class Block {
  readonly context: SagaContext;
  readonly line: Line;
  private readonly phrases: Written[];

  constructor(context: SagaContext, line: Line) {
    this.context = context;
    this.line = line;
    this.phrases = line.children.flatMap(phrasesOf);
  }

  all(...keys: Key[]): Written[] {
    return this.phrases.filter(({ key }) => keys.includes(key));
  }

  /** The line with one of these keys. A second is reported. */
  one(...keys: Key[]): Written | undefined {
    const [first, ...more] = this.all(...keys);
    for (const extra of more) {
      const span = spanOf(extra.first, extra.last);
      this.context.reporter.report("said-twice", span, "This");
    }
    return first;
  }

  /** As `one`, but it is reported if there is none, unless a faulty line may have been meant for it. */
  needed(usage: string, ...keys: Key[]): Written | undefined {
    const found = this.one(...keys);
    if (!found && !this.line.faulty && !this.line.children.some(({ faulty }) => faulty)) {
      const owner = this.line.tokens[0]?.value ?? "";
      this.context.reporter.report("saga-line-missing", this.line, owner, usage);
    }
    return found;
  }

  /** The number on a line, if the line is there. It is reported if it is out of range. */
  number(phrase: Written | undefined, least = 0, most = Infinity): number | null {
    if (!phrase) return null;
    const value = numberIn(phrase);
    if ((value < least || value > most) && !phrase.line.faulty) {
      const range = most === Infinity ? `at least ${least}` : `from ${least} to ${most}`;
      this.context.reporter.report(
        "out-of-range",
        spanOf(phrase.first, phrase.last),
        "This number",
        range,
      );
    }
    return Math.min(Math.max(value, least), most);
  }
}
