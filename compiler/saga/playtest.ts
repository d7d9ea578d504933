import type { Line } from "../../grammar/tree.ts";
import type { SagaPlaytest, SagaStep } from "../../ir/saga/playtest.ts";
import type { Saga } from "../../ir/saga/saga.ts";
import { benefit, type SagaMode } from "../../ir/saga/terms.ts";
import { lowerMuster, lowerReport } from "./battle-steps.ts";
import { Block, nameIn, numberIn, phrasesOf, type Written } from "./block.ts";
import { among, placed, refer, type SagaContext } from "./context.ts";
import { lowerEntries } from "./entries.ts";
import { lowerExpectation } from "./expectation.ts";
import { lowerSetup } from "./setup.ts";

type Known = Pick<Saga, "mode" | "openings" | "characters">;

export function modeIn(block: Block, otherwise: SagaMode): SagaMode {
  const words = block.one("mode")?.words;
  return words ? (words.includes("incarnation") ? "incarnation" : "adventure") : otherwise;
}

function lowerMove(context: SagaContext, phrase: Written, { openings }: Known): SagaStep | null {
  const { line, names } = phrase;
  const card = (index: number): string => refer(context, "saga-card", nameIn(phrase, index));
  switch (phrase.key) {
    case "begin": {
      const id = names[0] && refer(context, "opening", names[0]);
      const base = openings.find((opening) => opening.id === id)?.setup;
      return { kind: "begin", setup: lowerSetup(context, line, base) };
    }
    case "play":
      return { kind: "play", scenario: refer(context, "scenario", nameIn(phrase)) };
    case "freeBattle":
      return { kind: "play", scenario: null };
    case "muster":
      return { kind: "muster", muster: lowerMuster(new Block(context, line)) };
    case "stake":
    case "stakeNothing":
      return { kind: "stake", cards: names.map((_, index) => card(index)) };
    case "report":
    case "reportFrom":
      return lowerReport(context, phrase);
    case "dice":
      return { kind: "dice", values: phrase.numbers.map(({ value }) => Number(value)) };
    case "spend":
      return { kind: "spend", xp: numberIn(phrase) };
    case "shadowGains":
      return { kind: "shadow-card", card: card(0) };
    case "buy":
      return {
        kind: "buy",
        card: card(0),
        for: names[1] ? refer(context, "character", names[1]) : null,
      };
    case "pick":
      return { kind: "benefit", benefit: benefit.safeParse(phrase.words[1]).data ?? "xp" };
    case "done":
    case "pass":
    case "retire":
      return { kind: phrase.key };
    case "newHero":
      return { kind: "new-hero" };
    case "standDown":
      return { kind: "stand-down" };
    case "expectRefusal":
      return { kind: "refusal", rule: nameIn(phrase).value };
    default:
      return null;
  }
}

export function lowerPlaytest(
  outer: SagaContext,
  line: Line,
  title: string,
  known: Known,
): SagaPlaytest {
  // What a playtest adds is known to it alone.
  const copies = Object.entries(outer.names).map(([space, names]) => [space, new Map(names)]);
  const context = { ...outer, names: Object.fromEntries(copies) as SagaContext["names"] };
  const block = new Block(context, line);
  const players = block.one("players")?.names.map(({ value }) => value) ?? ["player"];
  const characters = [...known.characters];

  const stepOf = (child: Line): SagaStep | null => {
    const [phrase] = phrasesOf(child);
    if (child.syntax?.kind === "saga-entry") {
      const entries = lowerEntries(context, [child]);
      characters.push(...entries.characters);
      return { kind: "add", ...entries };
    }
    if (!phrase) return null;
    const abilities = characters.flatMap((each) => each.abilities.map(({ id }) => id));
    const expectation = lowerExpectation(context, phrase, abilities);
    if (!expectation) return lowerMove(context, phrase, known);
    const named = phrase.words.includes("for");
    const player = named ? among(context, nameIn(phrase, -1), "player", players) : null;
    return { kind: "expect", player, expectation };
  };

  const steps: SagaStep[] = [];
  for (const child of line.children) {
    const step = stepOf(child);
    if (!step) continue;
    const before = steps.at(-1)?.kind ?? "expect";
    if (step.kind === "refusal" && (before === "expect" || before === "refusal")) {
      context.reporter.report("saga-stray-refusal", child);
    }
    steps.push(placed(context, step, child));
  }
  return placed(context, { title, mode: modeIn(block, known.mode), players, steps }, line);
}
