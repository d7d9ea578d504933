import type { Compilation } from "../../compiler/compilation.ts";
import type { CompiledSaga } from "../../compiler/saga/saga.ts";
import type { Diagnostic, Span } from "../../diagnostics/diagnostic.ts";
import { diagnostic } from "../../diagnostics/reporter.ts";
import { nearWords } from "../../diagnostics/spelling.ts";
import type { Saga } from "../../ir/saga/saga.ts";
import type { Book } from "../../runtime/saga/book.ts";
import { blankCampaign } from "../../runtime/saga/campaign.ts";
import { checkOrder } from "../../runtime/saga/finishable.ts";
import { word } from "../../runtime/saga/refusal.ts";
import { plainSetup } from "../../runtime/saga/setup-options.ts";
import { checkSetup } from "../../runtime/saga/setup-rules.ts";
import { setupCautions } from "../../runtime/saga/shadow-rules.ts";
import { ENGLISH } from "./wording.ts";

type Locate = (node: object | undefined) => Span;

/** The search for a legal set-up tries heroes, shadows and elixirs: beyond this many, one is assumed. */
const MOST_SETUPS = 50_000;

function lacksSetup(book: Book): boolean {
  const { characters, cards } = book.saga;
  const elixirs =
    cards.length + Math.max(1, characters.flatMap(({ abilities }) => abilities).length);
  return characters.length ** 2 * elixirs <= MOST_SETUPS && !plainSetup(book, 0);
}

function checkOpenings(book: Book, parts: CompiledSaga["parts"], at: Locate): Diagnostic[] {
  const { openings } = book.saga;
  if (openings.length === 0 && lacksSetup(book)) return [diagnostic("no-setup", at(book.saga))];
  return openings.flatMap((opening) => {
    const where = (part: string): Span => parts.get(opening)?.get(part) ?? at(opening);
    const refusals = checkSetup(book, 0, opening.setup).map((refusal) =>
      diagnostic("illegal-setup", where(refusal.part), word(ENGLISH, refusal), refusal.rule),
    );
    const cautions = setupCautions(book, opening.setup).map((caution) =>
      diagnostic("unusual-setup", where("elixir"), word(ENGLISH, caution), caution.rule),
    );
    return [...refusals, ...cautions];
  });
}

function checkScenarios({ mode, scenarios }: Saga, at: Locate): Diagnostic[] {
  return (mode === "adventure" ? checkOrder(scenarios) : []).map((fault) => {
    const span = at(scenarios.find(({ id }) => id === fault.at));
    return fault.rule === "scenario-unreachable"
      ? diagnostic("unplayable-scenario", span, word(ENGLISH, fault))
      : diagnostic("unfinishable-saga", span, word(ENGLISH, fault), fault.rule);
  });
}

/** Peoples, traits and abilities are not declared, so a slip in one would go unseen. */
function checkRequirements({ characters, cards }: Saga, at: Locate): Diagnostic[] {
  const known = {
    people: characters.flatMap(({ people }) => people ?? []),
    trait: ["mage", "warrior-mage", "living-dead", ...characters.flatMap(({ traits }) => traits)],
    ability: ["incarnation", ...characters.flatMap((each) => each.abilities.map(({ id }) => id))],
  };
  return cards
    .flatMap(({ requirements }) => requirements)
    .flatMap((requirement) => {
      const { kind } = requirement;
      if (kind === "rank" || kind === "character") return [];
      const strangers = requirement.names.filter((name) => !known[kind].includes(name));
      return strangers.map((name) => {
        const [guess = null] = nearWords(name, known[kind]);
        return diagnostic("unmet-requirement", at(requirement), kind, name, guess);
      });
    });
}

/** Puts a saga to the rules that will judge it at the table. An adventure passes through. */
export function withSagaChecks(compilation: Compilation): Compilation {
  if (!compilation.compiledSaga?.draft) return compilation;
  const { draft, parts, header } = compilation.compiledSaga;
  const at: Locate = (node) => (node && compilation.spans.get(node)) ?? header;
  const book = { saga: draft, campaign: blankCampaign(draft.mode, [""]) };
  const found = [
    ...checkOpenings(book, parts, at),
    ...checkScenarios(draft, at),
    ...checkRequirements(draft, at),
  ];
  const saga = found.some(({ severity }) => severity === "error") ? null : draft;
  return { ...compilation, saga, diagnostics: [...compilation.diagnostics, ...found] };
}
