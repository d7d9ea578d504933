// What can be told from the script alone. A card or a number that is overlooked here is one that the
// model knows nothing about, which costs precision and never soundness.
import type { Adventure } from "../../../ir/adventure.ts";
import type { Card, CardLineOf, Moment } from "../../../ir/card.ts";
import type { Means, Opponent } from "../../../ir/cast.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { CardFilter } from "../../../ir/effect.ts";
import type { Formula, Price } from "../../../ir/formula.ts";
import type { Block, Statement, StatementOf, Ware } from "../../../ir/statement.ts";
import type { Duration } from "../../../ir/terms.ts";
import { blocksOfOwner, isOnlyText, ownersOf, walk } from "../../../ir/walk.ts";
import { MAX_DICE, MAX_VALUE } from "../../../runtime/game/limits.ts";
import { skillOf } from "../../../runtime/game/party.ts";
import { known, type Script } from "../../../runtime/game/script.ts";
import { meansOpponents } from "../../../runtime/game/statements/effect.ts";
import { lowestSkill } from "../../../runtime/game/stats.ts";
import { memo } from "../memo.ts";
import { operateOnRanges, type Range } from "../symbolic/expression.ts";

/** A node of the IR that may read or cost something. */
export type Part =
  | Statement
  | Ware
  | Means
  | Condition
  | Exclude<Formula, number>
  | ((CardFilter | Price) & { kind?: never });

/** For each card that someone can get, for how long. Null is for good. */
export type Sources = Map<Card, Set<Duration | null>>;

export interface Facts {
  /** Those of the scenes, and of the cards and opponents that can come into play. */
  statements: Statement[];
  /** Every object in the same declarations that bears on play. */
  parts: Part[];
  /** The highest that a shop can train a skill, if any can. */
  trainedUpTo: number | null;
  heroCards: Sources;
  /** The cards that any party can get in play, whatever its sheets. */
  givenCards: Set<Card>;
  opponents: Map<Opponent, Sources>;
}

/** Words, and the hints for simulated players. */
const IDLE_FIELDS = new Set(["prose", "titleProse", "unless", "picture", "icon"]);

export function partsOf(data: unknown, parts: Part[] = []): Part[] {
  if (typeof data !== "object" || data === null) return parts;
  if (!Array.isArray(data)) parts.push(data as Part);
  for (const [key, inner] of Object.entries(data)) if (!IDLE_FIELDS.has(key)) partsOf(inner, parts);
  return parts;
}

export function linesOf<Kind extends Card["lines"][number]["kind"]>(
  card: Card,
  kind: Kind,
): CardLineOf<Kind>[] {
  return card.lines.filter((line): line is CardLineOf<Kind> => line.kind === kind);
}

/** A card's blocks for a moment, without those that only read text. */
export function hooksOf(card: Card, moment: Moment): Block[] {
  return linesOf(card, "hook").flatMap((line) =>
    line.moment === moment && !isOnlyText(line.body) ? [line.body] : [],
  );
}

/** The blocks that run when a card is gained or lost. */
export function gainAndLossHooks(card: Card): Block[] {
  return [...hooksOf(card, "gained"), ...hooksOf(card, "lost")];
}

/** The statements of some blocks, with those of the interludes that they play. */
export function statementsIn({ interludes }: Script, blocks: Iterable<Block>): Statement[] {
  const statements: Statement[] = [];
  const all = new Set(blocks);
  for (const block of all) {
    walk(block, (statement) => {
      statements.push(statement);
      if (statement.kind !== "play") return;
      const { body, partyDown } = known(interludes, statement.interlude);
      all.add(body).add(partyDown ?? body);
    });
  }
  return statements;
}

const readers = new WeakMap<Block, boolean>();

/** Whether any line in some blocks reads `score`. */
export function readsScore({ adventure }: Script, blocks: readonly Block[]): boolean {
  const reads = (block: Block): boolean =>
    memo(readers, block, () => partsOf(block).some(({ kind }) => kind === "score"));
  return adventure.readsScore === true && blocks.some(reads);
}

/** The range of a formula in any game. */
export function rangeOf(script: Script, formula: Formula): Range {
  if (typeof formula === "number") return [formula, formula];
  if ("left" in formula)
    return operateOnRanges(
      formula.kind,
      rangeOf(script, formula.left),
      rangeOf(script, formula.right),
    );
  const { party, counters } = script.adventure;
  if (formula.kind === "heroes") return [script.splits ? 1 : party.min, party.max];
  if (formula.kind === "dice") return [formula.dice, formula.dice * formula.sides];
  if (formula.kind === "named") {
    const values = formula.values.slice(party.min - 1, party.max);
    return [Math.min(...values), Math.max(...values)];
  }
  if (formula.kind === "conscious") return [0, party.max];
  if (formula.kind === "counter")
    return [0, counters[known(script.counters, formula.counter)]?.max ?? 0];
  if (formula.kind === "hero-skill") {
    const { heroes, companions } = script.adventure;
    const written = [...heroes, ...companions].map((sheet) => skillOf(sheet, formula.skill));
    return [Math.min(lowestSkill(script.rules), ...written), MAX_DICE];
  }
  return [formula.kind === "score" ? -MAX_VALUE : 0, MAX_VALUE];
}

function cardsOf(
  script: Script,
  statements: readonly Statement[],
): Omit<Facts, "statements" | "parts" | "trainedUpTo"> {
  const heroCards: Sources = new Map();
  const opponents = new Map<Opponent, Sources>();
  const add = (sources: Sources, card: string, until: Duration | null): void =>
    void memo(sources, known(script.cards, card), () => new Set<Duration | null>()).add(until);
  const gains: [StatementOf<"effect">, string, Duration | null][] = [];
  for (const statement of statements) {
    if (statement.kind === "fight")
      opponents.set(known(script.opponents, statement.opponent), new Map());
    if (statement.kind === "shop")
      for (const ware of statement.wares) if (ware.kind === "sell") add(heroCards, ware.card, null);
    if (statement.kind === "effect" && statement.effect.kind === "gain-card")
      gains.push([statement, statement.effect.card, statement.effect.until]);
  }
  const givenCards = new Set(heroCards.keys());
  const sheetCards = script.adventure.heroes.flatMap(({ cards }) =>
    cards.map((card) => known(script.cards, card)),
  );
  const onSheets = new Set(
    statementsIn(
      script,
      sheetCards.flatMap((of) => blocksOfOwner({ kind: "card", of })),
    ),
  );
  for (const [statement, card, until] of gains.filter(([{ who }]) => !meansOpponents(who))) {
    add(heroCards, card, until);
    if (!onSheets.has(statement)) givenCards.add(known(script.cards, card));
  }
  for (const hero of script.adventure.heroes)
    for (const card of hero.cards) add(heroCards, card, null);
  for (const [{ id, cards }, sources] of opponents) {
    for (const card of cards) add(sources, card, null);
    for (const [{ who }, card, until] of gains) {
      const kind = "of" in who && who.of.kind === "opponents" ? who.of.opponent : null;
      if (meansOpponents(who) && (kind ?? id) === id) add(sources, card, until);
    }
  }
  return { heroCards, givenCards, opponents };
}

function declarationsInPlay(
  adventure: Adventure,
  inPlay: ReadonlySet<object>,
): ReturnType<typeof ownersOf> {
  return ownersOf(adventure).filter(
    ({ kind, of }) => (kind !== "card" && kind !== "opponent") || inPlay.has(of),
  );
}

export function factsOf(script: Script): Facts {
  // Cards and opponents can bring further ones into play.
  for (let inPlay = new Set<object>(); ;) {
    const owners = declarationsInPlay(script.adventure, inPlay);
    const statements = statementsIn(script, owners.flatMap(blocksOfOwner));
    const cards = cardsOf(script, statements);
    const found = new Set<object>([
      ...cards.heroCards.keys(),
      ...[...cards.opponents].flatMap(([opponent, sources]) => [opponent, ...sources.keys()]),
    ]);
    if (found.size === inPlay.size) {
      const parts = partsOf(
        owners.map((owner) =>
          owner.kind === "adventure" ? [owner.of.partyDown, owner.of.triggers] : owner.of,
        ),
      );
      const { rules, heroes } = script.adventure;
      partsOf([rules?.push?.cost, rules?.damage, heroes.map(({ damage }) => damage)], parts);
      const limits = parts.flatMap((part) => (part.kind === "train" ? part.upTo : []));
      const trainedUpTo = limits.length > 0 ? Math.max(...limits) : null;
      return { statements, parts, trainedUpTo, ...cards };
    }
    inPlay = found;
  }
}

/** Whether a formula or a price goes by the sum of the heroes' gold. */
export const readsPartyGold = (part: Part): boolean =>
  part.kind === "party-gold" || ("currency" in part && part.party === true);
