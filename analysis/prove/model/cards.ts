import type { Card, Moment } from "../../../ir/card.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Duration } from "../../../ir/terms.ts";
import { MAX_PARTY } from "../../../runtime/game/limits.ts";
import { isPower } from "../../../runtime/game/powers.ts";
import { exactly, judged, MAYBE, not, rangeOf, truth } from "./graph.ts";
import type { Amount, Range, Reader, Test } from "./graph.ts";
import { heroHooks, hookBlocks, mostCopies, runBlocks } from "./hooks.ts";
import {
  assign,
  increase,
  inOrder,
  NOTHING,
  optionally,
  queue,
  when,
  type Piece,
} from "./pieces.ts";
import { CURRENCIES, squander } from "./purse.ts";
import { less, noLessThan, plus } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { anyHolds, cardsAskedOf, handValue, heroHolds, holdersOf, sizeOf } from "./values.ts";

/** So many copies of a card come or go. */
interface Change {
  card: Card;
  copies: Amount;
  most: number;
}

export function knowing(scope: Scope, card: Card, held: boolean): Piece {
  return assign(scope, scope.draft.vars.hand, handValue(scope, card, held));
}

/** A condition has just held, and may say that the hero has a card. */
export function assuming(scope: Scope, condition: Condition | null): Piece {
  const parts = condition?.kind === "and" ? condition.operands : [condition];
  const [card] = cardsAskedOf(
    scope,
    parts.filter((part) => part?.kind === "hero-has"),
  );
  return card && scope.hero === "hero" ? knowing(scope, card, true) : NOTHING;
}

/** Settles whether the hero has a card, so that the next lines agree on it. */
export function focusOn(scope: Scope, card: Card | undefined): Piece {
  if (!card || scope.hero !== "hero") return NOTHING;
  const { hand } = scope.draft.vars;
  return assign(scope, hand, (read) =>
    heroHolds(scope, read, card) === MAYBE
      ? [handValue(scope, card, true), handValue(scope, card, false)]
      : exactly(read.value(hand)),
  );
}

function afterLoss(scope: Scope, card: Card): Piece {
  const { vars } = scope.draft;
  const spent = vars.spent(card);
  return inOrder(
    assign(scope, vars.spread(card), 0),
    // The copy that went may have been the spent one.
    assign(scope, spent, (read) => exactly(read.atLeast(spent, 1) ? 2 : 0)),
  );
}

/** Changes the counts first and runs the cards' blocks afterwards, as the runtime does. */
function applyChanges(
  scope: Scope,
  changes: readonly Change[],
  moment: Moment,
  between: Piece,
): Piece {
  const { vars } = scope.draft;
  const combine = moment === "gained" ? plus : less;
  const happens =
    ({ copies }: Change): Test =>
    (read) =>
      judged(copies(read)[0] > 0, copies(read)[1] > 0);
  const hooked = changes.filter(({ card }) => hookBlocks(card, moment).length > 0);
  const entries = hooked.flatMap((change) =>
    heroHooks(change.card, moment, happens(change), change.most),
  );
  const apply = (change: Change, due: Test): Piece => {
    const { card } = change;
    const copies = vars.copies(card);
    const changed = inOrder(
      assign(scope, copies, (read) =>
        combine(rangeOf(read, copies), noLessThan(1, change.copies(read))),
      ),
      assign(scope, vars.hand, 0),
      moment === "lost" ? afterLoss(scope, card) : NOTHING,
    );
    return when(scope, due, changed);
  };
  return queue(scope, entries, (due) =>
    inOrder(
      ...changes.map((change) => apply(change, due[hooked.indexOf(change)] ?? happens(change))),
      between,
    ),
  );
}

/** `the hero` gains or loses a card. */
export function changeOwn(scope: Scope, card: Card, gains: boolean): Piece {
  const copies = scope.draft.vars.copies(card);
  const isItem = card.kind === "item";
  const changes: Test = (read) => {
    if (!gains) return heroHolds(scope, read, card);
    return isItem
      ? judged(!read.atLeast(copies, copies.top), true)
      : not(heroHolds(scope, read, card));
  };
  const change = inOrder(
    increase(scope, copies, gains ? 1 : -1),
    gains ? NOTHING : afterLoss(scope, card),
    !gains && isItem ? assign(scope, scope.draft.vars.hand, 0) : knowing(scope, card, gains),
    runBlocks({ ...scope, foe: null }, hookBlocks(card, gains ? "gained" : "lost")),
  );
  return when(scope, changes, change);
}

/** Each of so many heroes gains or loses a card. With no count, every hero does. */
export function changeEach(scope: Scope, card: Card, gains: boolean, count: Amount | null): Piece {
  const { vars } = scope.draft;
  const copies: Amount = (read) => {
    const size = sizeOf(scope, read);
    const [least, most] = count?.(read) ?? exactly(size);
    const held = vars.copies(card);
    if (gains && card.kind === "item") return [read.atLeast(held, held.top) ? 0 : least, most];
    const holders = holdersOf(scope, read, card);
    const open = gains ? less(exactly(size), holders) : holders;
    return noLessThan(0, [least + open[0] - size, Math.min(most, open[1])]);
  };
  const spread = gains && !count ? assign(scope, vars.spread(card), 1) : NOTHING;
  return applyChanges(
    scope,
    [{ card, copies, most: MAX_PARTY }],
    gains ? "gained" : "lost",
    spread,
  );
}

function canBeUsedUp({ kind, lines }: Card): boolean {
  const powers = lines.filter(isPower);
  return kind === "item" && powers.length > 0 && powers.every(({ limit }) => limit?.per === null);
}

function lastsOneUse({ draft }: Scope, card: Card): boolean {
  return draft.heroCards.get(card)?.has("used") ?? false;
}

export function canBeSpent(scope: Scope, card: Card): boolean {
  return canBeUsedUp(card) || lastsOneUse(scope, card);
}

/** Takes away the spent cards and those that last until the given ends. */
export function expire(
  scope: Scope,
  ends: readonly Duration[] = [],
  between = NOTHING,
  watched = scope.draft.watched,
): Piece {
  const { vars, heroCards } = scope.draft;
  const spendable = watched.filter((card) => canBeSpent(scope, card));
  const changes = watched.flatMap((card): Change[] => {
    const durations = [...(heroCards.get(card) ?? [])];
    const due = durations.filter((until) => until !== null && ends.includes(until)).length;
    if (due === 0 && !spendable.includes(card)) return [];
    const copies = (read: Reader): Range => {
      const spent = spendable.includes(card) ? read.value(vars.spent(card)) : 0;
      if (due === 0 && spent < 2) return exactly(spent && +anyHolds(scope, read, card));
      const held = rangeOf(read, vars.copies(card));
      return due === durations.length ? held : [0, held[1]];
    };
    return [{ card, copies, most: due > 0 ? mostCopies(card) : MAX_PARTY * MAX_PARTY }];
  });
  const cleared = spendable.map((card) => assign(scope, vars.spent(card), 0));
  return applyChanges(scope, changes, "lost", inOrder(...cleared, between));
}

export function spendAny(scope: Scope, cards: readonly Card[]): Piece {
  return inOrder(
    ...cards.map((card) =>
      when(
        scope,
        (read) => truth(anyHolds(scope, read, card)),
        assign(scope, scope.draft.vars.spent(card), 2),
      ),
    ),
  );
}

/** The heroes may have paid for pushes, boosts and the like. */
export function spendFreely(scope: Scope): Piece {
  const prices = [...scope.draft.heroCards.keys()].flatMap(({ lines }) => lines.filter(isPower));
  const isSpent = (currency: string): boolean =>
    currency === "fate" || prices.some(({ price }) => price?.currency === currency);
  return squander(scope, CURRENCIES.filter(isSpent));
}

/** Takes away what a roll or a hit has used up, whether the table likes it or by its choice. */
export function strain(scope: Scope): Piece {
  const { watched } = scope.draft;
  const offered = watched.filter(
    (card) =>
      canBeUsedUp(card) && card.lines.some((line) => isPower(line) && line.kind !== "action"),
  );
  const fleeting = watched.filter((card) => lastsOneUse(scope, card));
  return inOrder(
    spendAny(scope, fleeting),
    optionally(scope, inOrder(spendFreely(scope), spendAny(scope, offered))),
    // Any other card can be spent only while its own action runs.
    expire(scope, [], NOTHING, scope.moving ? watched : [...new Set([...fleeting, ...offered])]),
  );
}

/** Gives out the cards on the sheets, in any mix of heroes. */
export function dealCards(scope: Scope): Piece {
  const { vars, watched, script } = scope.draft;
  return inOrder(
    ...watched.map((card) => {
      const counts = script.adventure.heroes.map(({ cards }) =>
        Math.min(cards.filter((id) => id === card.id).length, card.kind === "item" ? Infinity : 1),
      );
      const [least, most] = [Math.min(...counts), Math.max(...counts)];
      if (most === 0) return NOTHING;
      return inOrder(
        assign(scope, vars.copies(card), (read) => [
          least * sizeOf(scope, read),
          most * sizeOf(scope, read),
        ]),
        assign(scope, vars.spread(card), +(least > 0)),
      );
    }),
  );
}
