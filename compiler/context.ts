import { type Span, spanOf } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Clauses } from "../grammar/phrases/clauses.ts";
import type { Token } from "../grammar/token.ts";
import type { Line } from "../grammar/tree.ts";
import type { Variable } from "../ir/adventure.ts";
import type { CardLine } from "../ir/card.ts";
import { DEFAULT_RULES, type Rules } from "../ir/rules.ts";
import type { Block } from "../ir/statement.ts";
import type { NameSymbol, Namespace } from "./compilation.ts";
import { type Argument, Copies, type Copy } from "./copies.ts";
import type { Host } from "./host.ts";
import { Numbers } from "./lower/number.ts";
import { lowerStatement } from "./lower/statements/index.ts";
import { AMOUNTS, Names, nounOf, whereIs, type Referable } from "./names.ts";
import type { Phrase } from "./prose/phrase.ts";
import type { Needs, Scope } from "./scope.ts";

function hasFault(line: Line): boolean {
  return line.faulty || line.children.some(hasFault);
}

/** State shared by lowering, and what it collects for the whole-adventure checks. */
export class Context {
  readonly names: Names;
  readonly spans = new Map<object, Span>();
  readonly valueSpans = new Map<object, Span>();
  /** Each declaration, by the token of its name. */
  readonly declarations = new Map<Token, Line>();
  /** Declarations that a faulty unindented line follows, which may have been meant as a part of them. */
  readonly cutShort = new Set<Line>();
  readonly numbers = new Numbers(this);
  readonly variables = new Map<string, Variable>();
  readonly phrases = new Map<string, Phrase>();
  readonly visits = new Set<string>();
  readonly copies: Copies;
  /** The names of the interludes with parameters that nothing plays. */
  readonly unplayed: Token[] = [];
  readonly images = new Set<string>();
  readonly plays: { interlude: string; name: string; scope: Scope; line: Line }[] = [];
  readonly interludeNeeds = new Map<string, Needs>();
  readonly handoutNeeds = new Map<string, Needs>();
  readonly cardNeeds = new Map<CardLine, Needs>();
  readonly cardsGiven: { card: Token; holder: "hero" | "opponent" }[] = [];
  readonly handedOver: Token[] = [];
  /** The titles that playtests and goals name, which the script must have. */
  readonly titlesNamed: { of: "offer" | "ending"; title: Token }[] = [];
  /** The variables that goals are held for, which the script must draw. */
  readonly drawsNamed: Token[] = [];
  readonly partyDowns: { body: Block; scope: Scope; line: Line }[] = [];
  readonly entry: string;
  readonly host: Host;
  readonly reporter: Reporter;
  /** The author's style sheet, as the host was asked for it. */
  styleFile: string | null = null;
  /** The line being lowered. */
  line: Line | null = null;
  /** Set in a declaration with a faulty line. Its nesting is a guess, so is not reported on. */
  inFaultyBlock = false;
  /** Set once the IR names a skill, a value or a copy that does not exist, so that it is no draft. */
  isUnresolved = false;
  /** The copy being lowered. */
  copy: Copy | null = null;
  /** Set in an interlude that nothing plays, whose parameters stand for nothing. */
  lacksValues = false;
  /** The adventure's language, once copies are being lowered. */
  language = "en";
  declaredRules: Rules | null = null;
  /** Set if the `rules` have a fault. What does not fit them is then not reported. */
  areRulesFaulty = false;
  readsScore = false;
  readsPreviousScene = false;
  private isTrial = false;
  /** Blocks call this through the context, to avoid an import cycle. */
  readonly lowerStatement = lowerStatement;

  constructor(entry: string, host: Host, reporter: Reporter) {
    this.entry = entry;
    this.host = host;
    this.reporter = reporter;
    this.names = new Names(reporter);
    this.copies = new Copies(reporter);
  }

  get rules(): Rules {
    return this.declaredRules ?? DEFAULT_RULES;
  }

  /** Starts on a declaration. */
  enter(line: Line): void {
    this.line = line;
    this.inFaultyBlock = this.reporter.errors > 0 && (hasFault(line) || this.cutShort.has(line));
  }

  declarationOf(namespace: Namespace, id: string): Line | undefined {
    const name = this.names.all(namespace).get(id);
    return name && this.declarations.get(name);
  }

  /** Whether `lower` would report no error. It reports nothing, and records no name. */
  wouldPass(lower: () => void): boolean {
    const { inFaultyBlock, isUnresolved, names } = this;
    const symbols = names.symbols.length;
    this.isTrial = true;
    const passed = this.reporter.passes(lower);
    Object.assign(this, { inFaultyBlock, isUnresolved, isTrial: false });
    names.symbols.length = symbols;
    return passed;
  }

  /** If the name is a parameter's, records that use and gives what it stands for. */
  argument(name: Token): Argument | undefined {
    const argument = this.copy?.values.get(name.value);
    if (argument) this.names.mention("parameter", name);
    return argument;
  }

  /** The name itself or, for a parameter, the name that it stands for. `use` says what it must name. */
  named(name: Token, use: string): Token {
    const argument = this.argument(name) ?? { name };
    if ("name" in argument) return argument.name;
    this.isUnresolved = true;
    if ("words" in argument) this.report("misplaced-words", name, name.image, use);
    else this.report("wrong-argument", name, name.image, argument.typed, use);
    return { ...name, value: "" };
  }

  /** The id that a name stands for, or none. It records nothing. */
  idOf(name: Token): string {
    const argument = this.copy?.values.get(name.value) ?? { name };
    return "name" in argument ? argument.name.value : "";
  }

  isA(namespace: Namespace, name: Token): boolean {
    return this.names.has(namespace, this.idOf(name));
  }

  /** Whether the script has a counter, a number, a total or a parameter of this name. */
  isAmount({ value }: Pick<Token, "value">): boolean {
    const { names, copy } = this;
    return AMOUNTS.some((kind) => names.has(kind, value)) || !!copy?.values.has(value);
  }

  /** For a fault within the current line. */
  readonly report: Reporter["report"] = (...report) => {
    if (this.line?.faulty !== true) this.reporter.report(...report);
  };

  /** For a fault in the order or nesting of lines. */
  readonly reportStructure: Reporter["report"] = (...report) => {
    if (!this.inFaultyBlock) this.reporter.report(...report);
  };

  /** Records where a node of the IR was written. */
  at<T extends object>(node: T, first: Span, last: Span = first): T {
    this.spans.set(node, spanOf(first, last));
    return node;
  }

  /** Records the use of a name, and returns its id. */
  refer(namespace: Referable, name: Token, alike?: Namespace[]): string {
    return this.referPlainly(namespace, this.named(name, nounOf(namespace)), alike);
  }

  /** As `refer`, for a name that is not a parameter's. */
  referPlainly(namespace: Referable, name: Token, alike?: Namespace[]): string {
    if (this.isTrial && !this.names.has(namespace, name.value))
      this.reporter.report(`unknown-${namespace}`, name, name.image, null, null);
    return this.names.refer(namespace, name, this.isTrial || this.line?.faulty === true, alike);
  }

  /** A flag needs no declaration, so any mention makes it known. */
  flag(typed: Token, role: NameSymbol["role"]): string {
    const name = this.named(typed, "a flag");
    if (this.isTrial || (name !== typed && name.value === "")) return name.value;
    return this.names.define("flag", name, role);
  }

  /** As `refer`, for the scene of a `visited`. */
  visit(name: Token): string {
    const scene = this.refer("scene", name);
    if (!this.isTrial) this.visits.add(scene);
    return scene;
  }

  /** As `refer`, for a card that a hero or an opponent gets. */
  give(typed: Token, holder: "hero" | "opponent"): string {
    const card = this.named(typed, "a card");
    if (!this.inFaultyBlock) this.cardsGiven.push({ card, holder });
    return this.referPlainly("card", card);
  }

  /** Defines a name that need be unique only within its namespace in `taken`. */
  defineLocal(
    namespace: Namespace,
    name: Token,
    title: string | null,
    taken: Map<string, Token>,
  ): string {
    const key = `${namespace} ${name.value}`;
    const earlier = taken.get(key);
    if (earlier) {
      this.reportStructure(
        "duplicate-name",
        name,
        nounOf(namespace),
        name.image,
        whereIs(earlier, name),
      );
    } else taken.set(key, name);
    return this.names.define(namespace, name, "definition", title);
  }

  /** Reports `what` if it is already in `seen`, and adds it. */
  once(seen: Set<string>, what: string, at: Span): void {
    if (seen.has(what)) this.reportStructure("said-twice", at, `\`${what}\``);
    seen.add(what);
  }

  clausesOnce({ repeated }: Clauses): void {
    if (repeated) this.report("said-twice", repeated, "This part of the line");
  }

  inRange(value: number, min: number, max: number, what: string, at: Span): number {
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
