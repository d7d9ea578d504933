import type { Card } from "../../../ir/card.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { HeroSet } from "../../../ir/effect.ts";
import type { Formula } from "../../../ir/formula.ts";
import { MAX_VALUE } from "../../../runtime/game/limits.ts";
import { known } from "../../../runtime/game/script.ts";
import { foeHolds, isDefeated, kindsNamed, totalOf } from "./fight.ts";
import {
  allOf,
  anyOf,
  both,
  exactly,
  isAt,
  judged,
  MAYBE,
  NO,
  not,
  rangeOf,
  truth,
  YES,
  type Amount,
  type Range,
  type Reader,
  type Test,
  type Truth,
} from "./graph.ts";
import { partsOf } from "./survey.ts";
import { purseOf } from "./purse.ts";
import { compareRanges, noLessThan, spanOf, type Reading } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { vigourOf } from "./vigour.ts";

export const sizeOf = ({ draft }: Scope, read: Reader): number => read.value(draft.vars.size);

function readingOf(scope: Scope, read: Reader, reading: Reading): Range {
  const { draft, fight, hero } = scope;
  const { vars } = draft;
  switch (reading.kind) {
    case "heroes":
      return exactly(sizeOf(scope, read));
    case "conscious": {
      const { awake } = vigourOf(scope, read);
      const size = sizeOf(scope, read);
      return [Math.min(awake, size), awake && size];
    }
    case "turn":
      return fight ? rangeOf(read, fight.turn) : exactly(0);
    case "narrator-fate":
      return rangeOf(read, vars.narratorFate());
    case "counter":
      return rangeOf(read, vars.counter(reading.counter));
    case "companion-stamina":
      return rangeOf(read, vars.companion(reading.companion).stamina);
    case "hero-stat": {
      if (hero !== "hero") return [0, hero && reading.stat === "stamina" ? MAX_VALUE : 0];
      if (reading.stat !== "stamina") return purseOf(scope, read, reading.stat);
      const { awake, floor } = vigourOf(scope, read);
      return [awake >= sizeOf(scope, read) ? floor : 0, vars.strongest];
    }
    default: {
      const [kind] = kindsNamed(scope, reading.opponent);
      if (!kind) return exactly(0);
      return reading.kind === "number-of" ? rangeOf(read, kind.standing) : totalOf(read, kind);
    }
  }
}

export function valueOf(scope: Scope, read: Reader, formula: Formula): Range {
  return spanOf(formula, (reading) => readingOf(scope, read, reading));
}

export function amountIn(scope: Scope, formula: Formula): Amount {
  return (read) => noLessThan(0, valueOf(scope, read, formula));
}

/** The card, if heroes can hold it and it matters that they do. */
export function watchedCard({ draft }: Scope, id: string): Card | null {
  const card = known(draft.script.cards, id);
  return draft.watched.includes(card) ? card : null;
}

export function anyHolds(scope: Scope, read: Reader, card: Card | null): boolean {
  return card !== null && read.atLeast(scope.draft.vars.copies(card), 1);
}

/** How many heroes hold a card. */
export function holdersOf(scope: Scope, read: Reader, card: Card | null): Range {
  if (!card || !anyHolds(scope, read, card)) return exactly(0);
  const { vars } = scope.draft;
  const copies = read.value(vars.copies(card));
  if (card.kind !== "item") return exactly(copies);
  const size = sizeOf(scope, read);
  return read.atLeast(vars.spread(card), 1) ? exactly(size) : [1, Math.min(size, copies)];
}

/** The value of `hand` that says that the hero holds a card, or lacks it. */
export function handValue({ draft }: Scope, card: Card, held: boolean): number {
  return 2 * draft.watched.indexOf(card) + (held ? 1 : 2);
}

export function heroHolds(scope: Scope, read: Reader, card: Card | null): Truth {
  if (scope.hero !== "hero" || !card || !anyHolds(scope, read, card)) return NO;
  const { hand } = scope.draft.vars;
  if (isAt(read, hand, handValue(scope, card, true))) return YES;
  if (isAt(read, hand, handValue(scope, card, false))) return NO;
  return holdersOf(scope, read, card)[0] === sizeOf(scope, read) ? YES : MAYBE;
}

/** How many heroes are in a set. */
export function countOf(scope: Scope, read: Reader, { others, conscious, filter }: HeroSet): Range {
  const size = sizeOf(scope, read);
  let [least, most] = exactly(size);
  if (filter) {
    const holders = holdersOf(scope, read, watchedCard(scope, filter.card));
    [least, most] = filter.held ? holders : [size - holders[1], size - holders[0]];
  }
  if (conscious) {
    const { awake } = vigourOf(scope, read);
    [least, most] = [least - Math.max(0, size - awake), awake && most];
  }
  if (others && scope.hero === "hero") [least, most] = [least - 1, Math.min(most, size - 1)];
  return noLessThan(0, [least, most]);
}

export function holdsIn(scope: Scope, read: Reader, condition: Condition | null): Truth {
  if (condition === null) return YES;
  const { vars } = scope.draft;
  const holds = (operand: Condition): Truth => holdsIn(scope, read, operand);
  switch (condition.kind) {
    case "flag":
      return truth(read.atLeast(vars.flag(condition.flag), 1));
    case "compare": {
      const { operator, left, right } = condition;
      return compareRanges(operator, valueOf(scope, read, left), valueOf(scope, read, right));
    }
    case "hero-has": {
      const card = watchedCard(scope, condition.card);
      if (condition.which === "the") return heroHolds(scope, read, card);
      if (condition.which === "any") return truth(anyHolds(scope, read, card));
      const [least, most] = holdersOf(scope, read, card);
      return judged(least === sizeOf(scope, read), most >= sizeOf(scope, read));
    }
    case "opponent-has":
      if (condition.which === "the") return MAYBE;
      return anyOf(kindsNamed(scope, condition.opponent), (kind) =>
        both(
          judged(read.atLeast(kind.standing, 1), read.atLeast(kind.down, 1)),
          foeHolds(read, kind, condition.card),
        ),
      );
    case "defeated":
      return isDefeated(scope, read, condition.which, condition.opponent);
    case "companion-defeated":
      return truth(!read.atLeast(vars.companion(condition.companion).stamina, 1));
    case "companion-here":
      return truth(read.atLeast(vars.companion(condition.companion).here, 1));
    case "against":
      return scope.foe ? truth(scope.foe.opponent.id === condition.opponent) : MAYBE;
    case "same-target":
      return MAYBE;
    case "not":
      return not(holds(condition.operand));
    case "and":
      return allOf(condition.operands, holds);
    case "or":
      return anyOf(condition.operands, holds);
  }
}

export function testOf(scope: Scope, condition: Condition | null): Test {
  return (read) => holdsIn(scope, read, condition);
}

/** The watched cards of which something beneath a piece of the IR asks whether `the hero` has them. */
export function cardsAskedOf(scope: Scope, value: unknown): Card[] {
  if (scope.draft.watched.length === 0) return [];
  const cards = partsOf(value).flatMap((part) =>
    part.kind === "hero-has" && part.which === "the" ? (watchedCard(scope, part.card) ?? []) : [],
  );
  return [...new Set(cards)];
}
