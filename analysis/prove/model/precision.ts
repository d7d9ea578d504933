import { type Card, type CardLine, countsAs } from "../../../ir/card.ts";
import { isTelling, blocksOf, type Statement } from "../../../ir/statement.ts";
import { isOnlyText } from "../../../ir/walk.ts";
import { isNamedBy } from "../../../runtime/game/cards.ts";
import type { Script } from "../../../runtime/game/script.ts";
import { meansOpponents } from "../../../runtime/game/statements/effect.ts";
import { type Facts, linesOf } from "./facts.ts";

/** How much a model follows. */
export interface Precision {
  /** Also sums of Stamina, the purses that the story asks about, skills that change or are read, and the cards that only change rolls. */
  resources: boolean;
  /** Also the purses that only pay for pushes and powers. */
  allPurses: boolean;
  /** Counters, turns and purses are exact up to here. */
  numbers: number;
  /** So is the number of opponents of a kind that can keep arriving. */
  opponents: number;
}

/** Each is slower than the one before, and is only tried if that leaves a claim open. */
export const PRECISIONS: readonly Precision[] = [
  { resources: false, allPurses: false, numbers: 127, opponents: 15 },
  { resources: true, allPurses: false, numbers: 127, opponents: 15 },
  { resources: true, allPurses: true, numbers: 1023, opponents: 511 },
];

/** Whether a statement can only heal heroes, or change cards of theirs that are not tracked. */
function isMinor(script: Script, tracked: ReadonlySet<Card>, statement: Statement): boolean {
  if (isTelling(statement)) return true;
  if (statement.kind === "if")
    return blocksOf(statement).every((block) =>
      block.every((inner) => isMinor(script, tracked, inner)),
    );
  if (statement.kind !== "effect" || meansOpponents(statement.who)) return false;
  const { effect } = statement;
  if ("card" in effect) return ![...tracked].some((card) => isNamedBy(effect.card, card));
  return effect.kind === "heal" || (effect.kind === "gain" && effect.stat === "stamina");
}

const changesScoresOrHits = (line: CardLine): boolean =>
  line.kind === "dice"
    ? line.adds !== "advantage"
    : ["damage", "hit-damage", "attack"].includes(line.kind);

/** The heroes' cards that get variables. Any hero may or may not hold one of the others. */
export function trackedCards(script: Script, facts: Facts, { resources }: Precision): Set<Card> {
  const asked = new Set(
    facts.parts.flatMap((part) => {
      if (part.kind === "total" || part.kind === "hero-total")
        return script.adventure.cards.flatMap((card) =>
          countsAs(card, part.total) ? card.id : [],
        );
      return part.kind === "hero-has" ||
        part.kind === "card" ||
        part.kind === "copies" ||
        "held" in part
        ? part.card
        : [];
    }),
  );
  const isReliable = (card: Card): boolean =>
    facts.givenCards.has(card) ||
    script.adventure.heroes.every(({ cards }) => cards.includes(card.id));
  const tracked = new Set<Card>();
  const matters = (card: Card): boolean =>
    asked.has(card.id) ||
    (resources && isReliable(card) && card.lines.some(changesScoresOrHits)) ||
    (isReliable(card) && linesOf(card, "attack").some(({ onHit }) => !isOnlyText(onHit))) ||
    linesOf(card, "hook").some(({ body }) => !isOnlyText(body)) ||
    linesOf(card, "action").some(
      ({ body }) => !body.every((statement) => isMinor(script, tracked, statement)),
    );
  for (let before = -1; before < tracked.size;) {
    before = tracked.size;
    for (const card of facts.heroCards.keys()) if (matters(card)) tracked.add(card);
  }
  return tracked;
}
