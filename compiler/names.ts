import { type Span, spanOf } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { nearWords } from "../diagnostics/spelling.ts";
import { idOf } from "../grammar/lexer.ts";
import type { Token } from "../grammar/token.ts";
import type { Line } from "../grammar/tree.ts";
import { BUILT_IN_VALUES } from "../grammar/phrases/formula.ts";
import { SKILLS, stat } from "../ir/terms.ts";
import type { NameSymbol, Namespace } from "./compilation.ts";
import { whyReserved } from "./reserved.ts";
import type { SagaNamespace } from "./saga/context.ts";

/** The kinds of name that a script refers to. */
export type Referable =
  | Exclude<
      Namespace,
      | "combat"
      | "conversation"
      | "ally"
      | "phrase"
      | "map"
      | "value"
      | "parameter"
      | "skill"
      | "result"
      | SagaNamespace
    >
  | "character";

/** The kinds of name that stand for an amount. */
export const AMOUNTS = ["counter", "number", "total"] as const;

/** Bounds the time spent on suggestions: past it, unknown names get none. */
const MAX_COMPARISONS = 300_000;

interface Mention {
  namespace: Referable;
  name: Token;
  /** Other namespaces that are valid here, to draw suggestions from. */
  alike: Namespace[];
}

/** What to write instead, when a name is of another kind than its line needs. */
const WRONG_KIND_HINTS: Partial<Record<`${Namespace} as ${Namespace}`, string>> = {
  "interlude as scene": "It is an interlude, which is run with `play`.",
  "scene as interlude": "It is a scene, which is reached with `go to`.",
  "opponent as companion": "It is an opponent: put `one` or `each` in front.",
  "hero as companion": "A script cannot know who plays. Say `the hero`, `one hero` or `each hero`.",
  "companion as opponent": "It is a companion, who is named with no `one` or `each`.",
  "place as handout": "It is a place, which `reveal` marks on its map.",
  "handout as place": "It is a handout, which `show` gives to the players.",
  "map as place": "It is a map, which `show` gives to the players. Name one of its places.",
  "hero as character": "It is a hero, whose player does the talking.",
  "flag as counter": "It is a flag. Test it with no brackets, or declare a `counter`.",
  "number as counter": "It is a `number`, which never changes. Declare it with `counter`.",
  "total as counter": "It is a `total`, which changes only as heroes gain and lose cards.",
  "counter as total":
    "It is a counter. For a sum over the cards that heroes hold, declare a `total`.",
  "phrase as counter": "It is a phrase, which stands alone in braces.",
  "variable as counter":
    "It is a variable, whose values are names. Test it with `is`, and no brackets.",
  "variable as number": "It is a variable, whose values are names, not amounts.",
  "counter as variable":
    "It is a counter. Compare it in brackets, as in `[noise = 3]`, or roll it, as in `set noise to d6`.",
  "number as variable": "It is a number. Compare it in brackets, as in `[toll = 3]`.",
  "flag as variable": "It is a flag. Test it by its name alone, or with `not` in front.",
  "companion as variable": "It is a companion, who `is here` or `is defeated`.",
  "opponent as variable": "It is an opponent, and all that it can be is `defeated`.",
  "value as counter":
    "It is a value of a variable. Test it as in `culprit is moss`, with no brackets.",
  "hero as variable": "It is a hero. Say what is so, as in `oda stamina 3` or `oda has CARD`.",
  "card as counter": "It is a card. To count its copies, put `number of` in front.",
  "card as number": "It is a card, and this is the place for an amount.",
};

/** Words of the language that may have been meant, where an unknown name stands. */
const BUILT_IN: Partial<Record<Namespace, readonly string[]>> = {
  counter: [...BUILT_IN_VALUES, ...stat.options],
  number: BUILT_IN_VALUES,
  opponent: ["hero", "opponent", "all"],
  companion: ["evenly", "weakest", "chosen", "random", "nobody"],
  flag: ["victory", "defeat", "stuck"],
};

const EVERYONE = ["everyone", "everybody", "all", "party", "heroes", "players"];

function hintFor({ namespace, name: { value } }: Mention, isSkill: boolean): string | undefined {
  if (namespace === "card" && stat.safeParse(value).success) {
    return `Say how much, as in \`1 ${value}\`.`;
  }
  if (namespace === "card" && isSkill) {
    return `It is a skill. To change it, say by how much, as in \`1 ${value}\`. Attacks are rolled with \`close combat\` or \`ranged combat\`, unless the rules name others.`;
  }
  if (namespace === "counter" && isSkill) {
    return `To read the skill, write \`${value} of the hero\`.`;
  }
  if (namespace === "companion" && (value === "hero" || value === "opponent")) {
    return "Put `the`, `one` or `each` in front.";
  }
  if (namespace === "companion" && EVERYONE.includes(value)) {
    return "Say `each hero` if each gets or loses this much, or `the party` if it is gold and the sum for all. Under an opponent, say `targets every hero`.";
  }
  if (
    (namespace === "counter" || namespace === "opponent") &&
    ["heroes", "players"].includes(value)
  ) {
    return "In a formula, the size of the party is just `heroes`: `[heroes x 2]`.";
  }
  return undefined;
}

export function nounOf(namespace: Namespace): string {
  return `${/^[aeiou]/.test(namespace) ? "an" : "a"} ${namespace.replace("-", " ")}`;
}

/** `line 3`, or `cast.adv:3` if `from` is in another file. */
export function whereIs({ file, line }: Span, from: Span): string {
  if (file.startsWith("<")) return "`use standard`";
  return file === from.file ? `line ${line}` : `${file}:${line}`;
}

/** Every name of a script: where it is defined, and where it is used. */
export class Names {
  readonly symbols: NameSymbol[] = [];
  private readonly defined = new Map<Namespace, Map<string, Token>>();
  private readonly pending: Mention[] = [];
  private readonly titles = new Map<Token, string>();
  /** Names that faulty lines may have been meant to define. */
  private readonly maybeDefined = new Set<string>();
  private readonly nameless = new Set<Namespace>();
  /** Pairs of equal values for a parameter. The second is the one that its copy was lowered with. */
  private readonly alike: [Token, Token][] = [];
  private readonly reporter: Reporter;
  private compared = 0;

  constructor(reporter: Reporter) {
    this.reporter = reporter;
  }

  all(namespace: Namespace): Map<string, Token> {
    let names = this.defined.get(namespace);
    if (names === undefined) this.defined.set(namespace, (names = new Map()));
    return names;
  }

  has(namespace: Namespace, id: string): boolean {
    return this.all(namespace).has(id);
  }

  /** Records a name. Of two definitions the first is kept; the caller reports duplicates. */
  define(
    namespace: Namespace,
    name: Token,
    role: NameSymbol["role"] = "definition",
    title: string | null = null,
  ): string {
    const id = name.value;
    if (id === "") {
      this.nameless.add(namespace);
      return id;
    }
    this.symbols.push({ namespace, id, role, span: spanOf(name) });
    if (this.has(namespace, id)) return id;
    this.all(namespace).set(id, name);
    if (title !== null) this.titles.set(name, title);
    const reason = whyReserved(namespace, id);
    if (reason) this.reporter.report("confusing-name", name, nounOf(namespace), name.image, reason);
    return id;
  }

  /** Records a use that the caller has checked. */
  mention(namespace: Namespace, name: Token): string {
    const id = name.value;
    if (id !== "") this.symbols.push({ namespace, id, role: "reference", span: spanOf(name) });
    return id;
  }

  /** Records that `name` is a use of whatever `other` turns out to be. */
  treatAlike(name: Token, other: Token): void {
    if (name !== other) this.alike.push([name, other]);
  }

  /** The symbols of a script some of whose lines were lowered more than once. */
  distinctSymbols(): NameSymbol[] {
    const placeOf = ({ file, line, column }: Span): string => `${line}:${column}:${file}`;
    const followers = Map.groupBy(this.alike, ([, other]) => placeOf(other));
    const distinct = new Map<string, NameSymbol>();
    const add = (symbol: NameSymbol): void => {
      const key = `${symbol.namespace} ${symbol.role} ${placeOf(symbol.span)}`;
      if (!distinct.has(key)) distinct.set(key, symbol);
    };
    this.symbols.forEach(add);
    for (const symbol of distinct.values())
      for (const [name] of followers.get(placeOf(symbol.span)) ?? [])
        add({ ...symbol, span: spanOf(name) });
    return [...distinct.values()];
  }

  /** Records a use. Whether the name exists is settled by `resolve`, when all are known. */
  refer(namespace: Referable, name: Token, quiet: boolean, alike: Namespace[] = []): string {
    const id = this.mention(namespace, name);
    if (id !== "" && !quiet && !this.has(namespace, id))
      this.pending.push({ namespace, name, alike });
    return id;
  }

  /** Suppresses unknown-name errors for each word of a faulty line and, if `deep`, of its block. */
  mayHaveDefined(line: Line, deep: boolean): void {
    for (const word of line.text.split(/[^\p{L}\p{M}\p{N}_-]+/u)) this.maybeDefined.add(idOf(word));
    if (deep) for (const child of line.children) this.mayHaveDefined(child, true);
  }

  mayBeDefined(id: string): boolean {
    return id === "" || this.maybeDefined.has(id);
  }

  /** Reports the names that are used and never defined. True if there are none. */
  resolve(): boolean {
    const unknown = this.pending.filter(({ namespace, name }) => !this.has(namespace, name.value));
    const reportable = unknown.filter(
      ({ namespace, name, alike }) =>
        !this.maybeDefined.has(name.value) &&
        ![namespace, ...alike].some((kind) => this.nameless.has(kind)),
    );
    if (reportable.length === 0) return unknown.length === 0;
    const used = new Set(
      this.symbols.flatMap(({ role, namespace, id }) =>
        role === "reference" ? `${namespace} ${id}` : [],
      ),
    );
    const explained = new Set<string>();
    for (const [id, mentions] of Map.groupBy(reportable, ({ name }) => name.value)) {
      if (this.reporter.isFull()) break;
      for (const mention of mentions) {
        if (this.reporter.isFull() || explained.has(id)) break;
        if (this.reportMisspeltDeclaration(mention, mentions.length, used)) explained.add(id);
        else this.reportUnknown(mention);
      }
    }
    return false;
  }

  private guess({ namespace, name, alike }: Mention): [Namespace, Token] | undefined {
    return this.nearest(name.value, [namespace, ...alike]);
  }

  /** The name of one of these kinds that `id` could be a misspelling of. */
  nearest(id: string, kinds: Namespace[]): [Namespace, Token] | undefined {
    for (const kind of kinds) {
      if (this.compared > MAX_COMPARISONS) break;
      this.compared += this.all(kind).size;
      const token = this.all(kind).get(nearWords(id, this.all(kind).keys())[0] ?? "");
      if (token) return [kind, token];
    }
    return undefined;
  }

  /** Reports an unused declaration as the misspelt one, if its title or several uses suggest so. */
  private reportMisspeltDeclaration(mention: Mention, uses: number, used: Set<string>): boolean {
    const [kind, declared] = this.guess(mention) ?? [];
    if (!declared || kind === "flag" || used.has(`${kind} ${declared.value}`)) return false;
    if (declared.file.startsWith("<")) return false;
    const title = idOf(this.titles.get(declared) ?? "").replaceAll(" ", "-");
    const named = (id: string): boolean => `-${title}-`.includes(`-${id}-`);
    if (named(declared.value) || (uses < 2 && !named(mention.name.value))) return false;
    this.reporter.report("misspelt-declaration", declared, declared.image, mention.name.image);
    this.reporter.offerFix(mention.name.image);
    return true;
  }

  private reportUnknown(mention: Mention): void {
    const { namespace, name } = mention;
    const [builtIn = null] = nearWords(name.value, BUILT_IN[namespace] ?? []);
    const guess = this.guess(mention)?.[1].value ?? builtIn;
    const notes = [...this.defined].map(
      ([kind, names]) => names.has(name.value) && WRONG_KIND_HINTS[`${kind} as ${namespace}`],
    );
    const skills = this.all("skill").size > 0 ? [...this.all("skill").keys()] : [...SKILLS];
    const note =
      notes.find((found) => typeof found === "string") ??
      hintFor(mention, skills.includes(name.value)) ??
      null;
    this.reporter.report(`unknown-${namespace}`, name, name.image, guess, note);
    if (note === null) this.reporter.offerFix(guess);
  }
}
