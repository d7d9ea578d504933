import { type Span, spanOf } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Clauses } from "../grammar/phrases/clauses.ts";
import type { Token } from "../grammar/token.ts";
import type { Line } from "../grammar/tree.ts";
import type { CardLine } from "../ir/card.ts";
import type { Block } from "../ir/statement.ts";
import type { Namespace } from "./compilation.ts";
import type { Host } from "./host.ts";
import { Names, nounOf, placeOf, type Referable } from "./names.ts";
import type { Needs, Scope } from "./scope.ts";

/** What lowering shares, and what it notes for the checks that need the whole adventure. */
export class Context {
  readonly names: Names;
  readonly spans = new Map<object, Span>();
  readonly images = new Set<string>();
  readonly plays: { interlude: string; scope: Scope; line: Line }[] = [];
  readonly interludeNeeds = new Map<string, Needs>();
  readonly cardNeeds = new Map<CardLine, Needs>();
  readonly gifts: { card: Token; holder: "hero" | "opponent" }[] = [];
  readonly handedOver: Token[] = [];
  readonly rescues: { body: Block; scope: Scope; line: Line }[] = [];
  readonly entry: string;
  readonly host: Host;
  readonly reporter: Reporter;
  /** The line being lowered. */
  line: Line | null = null;
  /**
   * Set in a declaration that has a faulty line: what stands in which block is then a guess, and
   * no ground for more messages.
   */
  shaky = false;

  constructor(entry: string, host: Host, reporter: Reporter) {
    this.entry = entry;
    this.host = host;
    this.reporter = reporter;
    this.names = new Names(reporter);
  }

  /** For a fault within the current line. */
  readonly report: Reporter["report"] = (...report) => {
    if (this.line?.faulty !== true) this.reporter.report(...report);
  };

  /** For a fault in how lines stand together. */
  readonly reportShape: Reporter["report"] = (...report) => {
    if (!this.shaky) this.reporter.report(...report);
  };

  at<T extends object>(node: T, first: Span, last: Span = first): T {
    this.spans.set(node, spanOf(first, last));
    return node;
  }

  refer(namespace: Referable, name: Token, alike?: Namespace[]): string {
    return this.names.refer(namespace, name, this.line?.faulty === true, alike);
  }

  /** A card that a hero or an opponent is known to get. */
  give(card: Token, holder: "hero" | "opponent"): string {
    if (!this.shaky) this.gifts.push({ card, holder });
    return this.refer("card", card);
  }

  /** A name that must differ only from those of its kind in `taken`. */
  defineLocal(
    namespace: Namespace,
    name: Token,
    title: string | null,
    taken: Map<string, Token>,
  ): string {
    const key = `${namespace} ${name.value}`;
    const earlier = taken.get(key);
    if (earlier) {
      this.reportShape(
        "duplicate-name",
        name,
        nounOf(namespace),
        name.image,
        placeOf(earlier, name),
      );
    } else taken.set(key, name);
    return this.names.define(namespace, name, "definition", title);
  }

  /** Reports the second time that `what` is said among the things in `said`. */
  once(said: Set<string>, what: string, at: Span): void {
    if (said.has(what)) this.reportShape("said-twice", at, `\`${what}\``);
    said.add(what);
  }

  clausesOnce({ repeated }: Clauses): void {
    if (repeated) this.report("said-twice", repeated, "This part of the line");
  }

  within(value: number, min: number, max: number, what: string, at: Span): number {
    if (value < min || value > max) {
      this.report(
        "out-of-range",
        at,
        what,
        max === Infinity ? `at least ${min}` : `from ${min} to ${max}`,
      );
    }
    return value;
  }
}

/** `night-eyes` gives "Night Eyes". */
export function titleOf({
  name,
  title,
}: {
  name: Pick<Token, "value">;
  title: string | null;
}): string {
  return (
    title ??
    name.value
      .replace(/[-_]+/g, " ")
      .trim()
      .replace(/(?<=^| )./gu, (first) => first.toUpperCase())
  );
}
