import {
  EmbeddedActionsParser,
  getLookaheadPaths,
  type IOrAlt,
  type IToken,
  LLkLookaheadStrategy,
  type ParserMethod,
  type TokenType,
} from "chevrotain";
import { fits, type Terminal, type Token, typeOf, VOCABULARY } from "./token.ts";

export interface Rule<T> {
  name: string;
  index: number;
  body: ($: LineParser) => T;
}

/** Marks the last alternative, in which a keyword that no other took is read as a name. */
export const AS_A_NAME = { IGNORE_AMBIGUITIES: true };

const RULES: Rule<unknown>[] = [];

/** Adds a rule to the grammar. All rules are made as their modules load, before the first parse. */
export function rule<const T>(name: string, body: ($: LineParser) => T): Rule<T> {
  const made = { name: `${name.replace(/\W+/g, "_")}_${RULES.length}`, index: RULES.length, body };
  RULES.push(made);
  return made;
}

/** A rule for any one of these terminals. */
export function oneOf<const T extends Terminal>(...terminals: readonly T[]): Rule<T> {
  let alternatives: IOrAlt<T>[] | undefined;
  let owner: LineParser | undefined;
  return rule(terminals.join(" "), ($) => {
    if (alternatives === undefined || owner !== $) {
      alternatives = terminals.map((terminal) => ({ ALT: () => $.word(terminal) }));
      owner = $;
    }
    return $.choose(alternatives);
  });
}

/** Where a line stopped making sense, and what would have fitted there. */
export interface Failure {
  at: number;
  expected: Terminal[];
}

type Decision = { token: IToken; firsts: () => TokenType[] };
let trace: Decision[] | null = null;

/**
 * Chevrotain names only the last thing it wanted. This also notes each option that it passed by.
 * A script meets few of the grammar's decisions, so each is built when it is first needed.
 */
function traced<Args extends unknown[], Result>(
  build: () => (...args: Args) => Result,
  options: Omit<Parameters<typeof getLookaheadPaths>[0], "maxLookahead">,
): (...args: Args) => Result {
  let decide: ReturnType<typeof build> | undefined;
  let known: TokenType[] | undefined;
  const firsts = (): TokenType[] => {
    if (known !== undefined) return known;
    const paths = getLookaheadPaths({ ...options, maxLookahead: 1 });
    return (known = (options.prodType === "Alternation" ? paths : paths.slice(0, 1)).flat(2));
  };
  return function (this: LineParser, ...args) {
    trace?.push({ token: this.peek(1), firsts });
    return (decide ??= build()).apply(this, args);
  };
}

type Strategy = InstanceType<typeof LLkLookaheadStrategy>;
type Options<Method extends keyof Strategy> = Strategy[Method] extends (options: infer O) => unknown
  ? O
  : never;

class TracedLookahead extends LLkLookaheadStrategy {
  override buildLookaheadForAlternation(
    options: Options<"buildLookaheadForAlternation">,
  ): ReturnType<Strategy["buildLookaheadForAlternation"]> {
    const { rule, prodOccurrence: occurrence } = options;
    return traced(() => super.buildLookaheadForAlternation(options), {
      rule,
      occurrence,
      prodType: "Alternation",
    });
  }

  override buildLookaheadForOptional(
    options: Options<"buildLookaheadForOptional">,
  ): ReturnType<Strategy["buildLookaheadForOptional"]> {
    const { rule, prodOccurrence: occurrence, prodType } = options;
    return traced(() => super.buildLookaheadForOptional(options), { rule, occurrence, prodType });
  }
}

/** Chevrotain wants a number for each optional part of a rule. Its first word gives it one. */
const SLOTS = new Map<Terminal, number>();
const FIRST_SLOT = 10;

function slotOf(terminal: Terminal): number {
  let slot = SLOTS.get(terminal);
  if (slot === undefined) SLOTS.set(terminal, (slot = FIRST_SLOT + SLOTS.size));
  return slot;
}

/** Parses one line at a time, LL(1) with gates. Rules also run once, on dummies, to be recorded. */
export class LineParser extends EmbeddedActionsParser {
  private readonly methods: ParserMethod<[], unknown>[];
  private recorded = 0;

  constructor(selfChecks: boolean) {
    super(VOCABULARY, {
      maxLookahead: 1,
      lookaheadStrategy: new TracedLookahead({ maxLookahead: 1 }),
      skipValidations: !selfChecks,
      errorMessageProvider: {
        buildMismatchTokenMessage: ({ expected }) => expected.name,
        buildNotAllInputParsedMessage: () => "",
        buildNoViableAltMessage: () => "",
        buildEarlyExitMessage: () => "",
      },
    });
    this.methods = RULES.map(({ name, body }) =>
      this.RULE(name, () => {
        this.recorded = 0;
        return body(this);
      }),
    );
    this.performSelfAnalysis();
  }

  /** What the rule makes of the tokens, or undefined if they do not fit it. */
  run<T>(start: Rule<T>, tokens: readonly Token[]): T | undefined {
    this.input = tokens.slice();
    const result = this.methodOf(start).call(this);
    return this.errors.length === 0 ? result : undefined;
  }

  /** Why the tokens do not fit the rule. */
  explain(start: Rule<unknown>, tokens: readonly Token[]): Failure {
    const decisions: Decision[] = (trace = []);
    this.run(start, tokens);
    trace = null;
    const [error] = this.errors;
    const at = tokens.indexOf(error?.token as Token);
    const passed = decisions.filter(({ token }) => token === error?.token);
    const names = [...passed.flatMap(({ firsts }) => firsts().map(({ name }) => name))];
    if (error?.message) names.push(error.message);
    return { at: at < 0 ? tokens.length : at, expected: [...new Set(names as Terminal[])] };
  }

  peek(ahead: number): Token {
    return this.LA(ahead) as Token;
  }

  /** For gates: whether the token so far ahead is one of these. */
  sees(ahead: number, ...terminals: Terminal[]): boolean {
    const token = this.peek(ahead);
    return terminals.some((terminal) => fits(token, terminal));
  }

  take(terminal: Terminal): Token {
    return this.consume(this.occurrence(), typeOf(terminal)) as Token;
  }

  word<T extends Terminal>(terminal: T): T {
    this.take(terminal);
    return terminal;
  }

  words(...terminals: Terminal[]): void {
    for (const terminal of terminals) this.take(terminal);
  }

  number(): number {
    return Number(this.take("NUMBER").value);
  }

  sub<T>(inner: Rule<T>): T {
    return this.subrule(this.occurrence(), this.methodOf(inner));
  }

  /** The token, if it comes next. */
  maybe(terminal: Terminal): Token | null {
    return this.option(slotOf(terminal), () => this.take(terminal)) ?? null;
  }

  /** If the terminal comes next: it, and then what `rest` reads. */
  after<T>(terminal: Terminal, rest: () => T): T | null {
    const read = (): T => {
      this.take(terminal);
      return rest();
    };
    return this.option(slotOf(terminal), read) ?? null;
  }

  /** A second `optional`, `repeat` or `choose` in one rule needs a slot of its own, from 1 to 9. */
  optional<T>(read: () => T, gate?: () => boolean, slot = 0): T | null {
    return this.option(slot, gate ? { GATE: gate, DEF: read } : read) ?? null;
  }

  repeat(read: () => void, slot = 0): void {
    this.many(slot, read);
  }

  choose<T>(alternatives: IOrAlt<T>[], slot = 0): T {
    return this.or(slot, alternatives) as T;
  }

  private occurrence(): number {
    return this.RECORDING_PHASE ? this.recorded++ : 0;
  }

  private methodOf<T>({ index }: Rule<T>): ParserMethod<[], T> {
    return this.methods[index] as ParserMethod<[], T>;
  }
}

let shared: LineParser | undefined;

export function lineParser(): LineParser {
  return (shared ??= new LineParser(false));
}
