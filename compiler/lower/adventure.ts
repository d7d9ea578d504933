import type { Syntax, SyntaxOf } from "../../grammar/forms/index.ts";
import type { Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";
import { type Adventure, IR_VERSION } from "../../ir/adventure.ts";
import type { Context } from "../context.ts";
import { whereIs } from "../names.ts";
import { lowerDescription } from "../prose/passage.ts";
import { phraseOf } from "../prose/phrase.ts";
import { noNeeds } from "../scope.ts";
import { STANDARD_FILE } from "../script.ts";
import { titleOf } from "../title.ts";
import { lowerCard } from "./card.ts";
import { lowerCompanion, lowerHero, lowerOpponent } from "./cast.ts";
import { lowerBySize, lowerCount } from "./count.ts";
import { lowerHandout } from "./handout.ts";
import { defaultId, lowerHeader } from "./header.ts";
import { lowerIllustration } from "./illustration.ts";
import { parametersOf } from "./parameters.ts";
import { MAX_HEROES } from "./party-sizes.ts";
import { lowerPlaytest } from "./playtest.ts";
import { lowerRules } from "./rules.ts";
import { lowerCopies, lowerInterlude, lowerScene } from "./scene.ts";
import { lowerCharacter } from "./speech.ts";
import { lowerTrigger } from "./trigger.ts";
import { lowerVariable } from "./variable.ts";

const COUNTER_MAX = 99;

function lowerCounter(
  context: Context,
  line: Line,
  { name, clauses }: SyntaxOf<"counter-declaration">,
): Adventure["counters"][number] {
  context.clausesOnce(clauses);
  const max = lowerCount(context, clauses.max ?? COUNTER_MAX, "A counter's `max`");
  const counter = { id: name.value, title: clauses.title ?? null, max };
  if (clauses.start === undefined) return counter;
  const what = "A counter's first value";
  const { formula, values } = lowerBySize(context, clauses.start, what);
  // One that depends on the party's size is kept within bounds by the runtime.
  if (new Set(values).size === 1 && !context.inFaultyBlock)
    context.inRange(values[0] ?? 0, 0, max, what, line);
  return { ...counter, start: formula };
}

function lowerDeclaration(
  context: Context,
  line: Line,
  syntax: Syntax,
  adventure: Adventure,
): void {
  const add = <T extends object>(list: T[], node: T): void =>
    void list.push(context.at(node, line));
  switch (syntax.kind) {
    case "scene":
      return add(
        adventure.scenes,
        lowerScene(context, line, adventure.acts.at(-1)?.number ?? null),
      );
    case "saga-declaration":
      if (syntax.what !== "character") return;
      return add((adventure.characters ??= []), lowerCharacter(context, line, syntax.heading));
    case "handout":
    case "map":
      return add((adventure.handouts ??= []), lowerHandout(context, line, syntax));
    case "interlude": {
      if (syntax.parameters === null)
        return add(adventure.interludes, lowerInterlude(context, line));
      const taken = new Map<string, Token>();
      for (const name of syntax.parameters) context.defineLocal("parameter", name, null, taken);
      return;
    }
    case "number-declaration": {
      const number = context.numbers.of(line)?.number;
      return number && add((adventure.numbers ??= []), number);
    }
    case "variable-declaration": {
      const variable = lowerVariable(context, line, syntax);
      if (!context.variables.has(variable.id)) context.variables.set(variable.id, variable);
      return add((adventure.variables ??= []), variable);
    }
    case "total": {
      const { heading } = syntax;
      return add((adventure.totals ??= []), { id: heading.name.value, title: titleOf(heading) });
    }
    case "phrase": {
      const needs = noNeeds();
      const prose = lowerDescription(context, line, { needs, combat: "unknown" });
      return void context.phrases.set(syntax.name.value, phraseOf(context, line, prose, needs));
    }
    case "trigger":
      return add((adventure.triggers ??= []), lowerTrigger(context, line, syntax));
    case "act": {
      const { number, title } = syntax;
      const before = adventure.acts.at(-1)?.number ?? -1;
      if (number <= before && !context.inFaultyBlock) {
        context.report(
          "out-of-range",
          line,
          "This act's number",
          `higher than ${before}, the act before it`,
        );
      }
      return add(adventure.acts, { number, title: title ?? `Act ${number}` });
    }
    case "counter-declaration":
      return add(adventure.counters, lowerCounter(context, line, syntax));
    case "hero":
      return add(adventure.heroes, lowerHero(context, line, syntax));
    case "companion":
      return add(adventure.companions, lowerCompanion(context, line, syntax.heading));
    case "opponent":
      return add(adventure.opponents, lowerOpponent(context, line, syntax));
    case "ability":
    case "item":
    case "condition":
      return add(adventure.cards, lowerCard(context, line, syntax));
    case "playtest":
      return add(adventure.playtests, lowerPlaytest(context, line, syntax.title));
    case "adventure":
      if (context.spans.has(adventure) || line.file !== context.entry) {
        return context.report("second-adventure", line);
      }
      Object.assign(adventure, lowerIllustration(context, [line]));
      return lowerHeader(context, line, syntax, context.at(adventure, line));
  }
}

/** Lowers the interludes with parameters. Their copies stand where they were declared. */
function addCopies(context: Context, roots: readonly Line[], adventure: Adventure): void {
  const declared = roots.filter(({ syntax }) => syntax?.kind === "interlude");
  context.language = adventure.language;
  const copies = lowerCopies(
    context,
    declared.filter((line) => parametersOf(line).length > 0),
  );
  const plain = adventure.interludes.values();
  adventure.interludes = declared.flatMap((line) => copies.get(line) ?? plain.next().value ?? []);
}

/** Every other line goes by the rules. An author's own replace those of a standard set. */
function addRules(context: Context, roots: readonly Line[], adventure: Adventure): void {
  const declared = roots.filter(({ syntax }) => syntax?.kind === "rules");
  const own = declared.filter(({ file }) => file !== STANDARD_FILE);
  const [line, ...others] = own.length > 0 ? own : declared;
  // A line that was not understood may have been meant to declare them.
  context.areRulesFaulty = roots.some(({ faulty, syntax }) => faulty && syntax === null);
  if (line?.syntax?.kind !== "rules") return;
  for (const other of others) context.reporter.report("second-rules", other, whereIs(line, other));
  context.enter(line);
  adventure.rules = context.at(lowerRules(context, line, line.syntax), line);
}

/** Other lines need what these declare, so they are lowered first. */
const ORDER: Partial<Record<Syntax["kind"], number>> = {
  "number-declaration": -3,
  "variable-declaration": -3,
  phrase: -2,
  handout: -1,
  map: -1,
};
const orderOf = ({ syntax }: Line): number => (syntax && ORDER[syntax.kind]) ?? 0;

/** Lowers the declarations. The result has a span only if there was an `adventure` line. */
export function lowerAdventure(context: Context, roots: readonly Line[]): Adventure {
  const adventure: Adventure = {
    format: "tableread-adventure",
    version: IR_VERSION,
    id: defaultId(context),
    title: "",
    blurb: [],
    author: null,
    language: "en",
    party: { min: 1, max: MAX_HEROES },
    partyDown: null,
    acts: [],
    scenes: [],
    interludes: [],
    flags: [],
    counters: [],
    heroes: [],
    companions: [],
    cards: [],
    opponents: [],
    goals: [],
    playtests: [],
  };
  for (const [index, line] of roots.entries())
    if (roots[index + 1]?.faulty) context.cutShort.add(line);
  addRules(context, roots, adventure);
  for (const line of roots.toSorted((a, b) => orderOf(a) - orderOf(b))) {
    if (context.reporter.isFull()) break;
    if (line.syntax === null) continue;
    context.enter(line);
    lowerDeclaration(context, line, line.syntax, adventure);
  }
  addCopies(context, roots, adventure);
  if (context.visits.size > 0) adventure.visits = [...context.visits];
  if (context.readsScore) adventure.readsScore = true;
  if (context.readsPreviousScene) adventure.readsPreviousScene = true;
  context.line = null;
  context.inFaultyBlock = false;
  adventure.flags = [...context.names.all("flag").keys()];
  return adventure;
}
