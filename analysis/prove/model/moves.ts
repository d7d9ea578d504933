import type { Card, CardLineOf } from "../../../ir/card.ts";
import { MAX_VALUE } from "../../../runtime/game/limits.ts";
import { isPower } from "../../../runtime/game/powers.ts";
import { canBeSpent, expire, knowing, spendAny, spendFreely } from "./cards.ts";
import { allOf, exactly, judged, MAYBE, NO, truth, YES } from "./graph.ts";
import type { Reader, Test, Truth } from "./graph.ts";
import { asHero, hookBlocks, runBlocks } from "./hooks.ts";
import { asked, assign, fork, inOrder, loop, NOTHING, POSSIBLY, tagged } from "./pieces.ts";
import type { Piece, Way } from "./pieces.ts";
import { affords, pay } from "./purse.ts";
import type { Scope } from "./scope.ts";
import { anyHolds, heroHolds, holdsIn, sizeOf } from "./values.ts";
import { areAwake, changeCompanion, mayWake } from "./vigour.ts";

const transferBlocks = (card: Card): number =>
  hookBlocks(card, "lost").length + hookBlocks(card, "gained").length;

/** Whether a card is an item that can be handed over without setting anything off. */
export const movesQuietly = (card: Card): boolean =>
  card.kind === "item" && transferBlocks(card) === 0;

/** All that the moves which the model does not follow one by one can have done. */
export function stir(scope: Scope): Piece {
  const { vars, watched, script } = scope.draft;
  const items = watched.filter(({ kind }) => kind === "item");
  return inOrder(
    ...items.map((card) => assign(scope, vars.spread(card), 0)),
    items.length > 0 ? assign(scope, vars.hand, 0) : NOTHING,
    spendFreely(scope),
    ...script.adventure.companions.map((one) => changeCompanion(scope, one, () => [0, MAX_VALUE])),
    scope.group || scope.rescuing || scope.leaving || scope.ended ? mayWake(scope) : NOTHING,
  );
}

/** The hero, who is conscious, uses the action of a card. */
export function useCard(scope: Scope, card: Card, line: CardLineOf<"action">): Way {
  const { vars } = scope.draft;
  const [used, spent] = [vars.note(line), vars.spent(card)];
  // An item that goes with its last use has one left for as long as it is held.
  const isConsumed =
    card.kind === "item" && card.lines.filter(isPower).length === 1 && line.limit?.per === null;
  const isFresh = (read: Reader): boolean =>
    !read.atLeast(spent, 1) &&
    (line.limit === null || (line.limit.times > 0 && (isConsumed || !read.atLeast(used, 1))));
  const tests: Test[] = [
    (read) => heroHolds(scope, read, card),
    (read) => holdsIn(scope, read, line.condition),
    (read) => affords(scope, read, line.price, "least"),
    (read) => judged(isFresh(read), true),
  ];
  const spends =
    isConsumed && line.limit?.times === 1
      ? assign(scope, spent, (read) => exactly(read.value(spent) + 1))
      : spendAny(scope, canBeSpent(scope, card) ? [card] : []);
  return [
    (read) => allOf(tests, (test) => test(read)),
    inOrder(
      knowing(scope, card, true),
      pay(scope, line.price),
      assign(scope, used, 1),
      spends,
      runBlocks({ ...scope, moving: true, foe: null }, [line.body]),
      expire(scope),
    ),
  ];
}

export function actionsOf({ draft }: Scope): [Card, CardLineOf<"action">][] {
  return draft.watched.flatMap((card) =>
    card.lines.flatMap((line): [Card, CardLineOf<"action">][] =>
      line.kind === "action" ? [[card, line]] : [],
    ),
  );
}

/** Handing over the items that take notice of it. `isFree` says that any hero is sure to get the chance. */
export function gifts(scope: Scope, isFree: Test = POSSIBLY): Way[] {
  const moving = { ...scope, moving: true, foe: null };
  const canGive = (read: Reader, card: Card): Truth => {
    const copies = scope.draft.vars.copies(card);
    if (!anyHolds(scope, read, card) || sizeOf(scope, read) < 2) return NO;
    // Beyond the copies that are counted, a hero may have no room for another.
    return judged(isFree(read) === YES && !read.atLeast(copies, copies.top), true);
  };
  return scope.draft.watched
    .filter((card) => card.kind === "item" && transferBlocks(card) > 0)
    .map((card) => [
      (read) => canGive(read, card),
      inOrder(
        assign(scope, scope.draft.vars.spread(card), 0),
        ...(["lost", "gained"] as const).map((moment) =>
          asHero(moving, (inner) => runBlocks(inner, hookBlocks(card, moment))),
        ),
        expire(scope),
      ),
    ]);
}

function freeUse(
  scope: Scope,
  card: Card,
  line: CardLineOf<"action">,
  isAsked: Test,
  again: Piece,
): Way {
  const { vars } = scope.draft;
  const hasUser = (read: Reader): Truth =>
    anyHolds(scope, read, card) && areAwake(scope, read, 1)
      ? judged(
          !scope.group &&
            (movesQuietly(card) || areAwake(scope, read, sizeOf(scope, read))) &&
            isAsked(read) === YES,
          true,
        )
      : truth(false);
  const use = asHero(scope, (inner) => {
    const [test, piece] = useCard(inner, card, line);
    return inOrder(
      assign(inner, vars.spread(card), 0),
      assign(inner, vars.alert, 1),
      knowing(inner, card, true),
      fork(inner, [test, inOrder(asked(inner), piece)], [null, NOTHING]),
    );
  });
  return [hasUser, inOrder(use, again)];
}

/** A place where a question may be asked, before which heroes outside combat make free moves. */
export function pause(scope: Scope, site: object, isAsked: Test = () => MAYBE): Piece {
  const here = tagged(scope, { site });
  if (scope.moving || (scope.fight && !scope.ended)) return here;
  return (next) => {
    const stirred = stir(scope);
    const moves = (again: Piece): Way[] => [
      ...actionsOf(scope).map(([card, line]) => freeUse(scope, card, line, isAsked, again)),
      ...gifts(scope, scope.group ? POSSIBLY : isAsked).map(([test, piece]): Way => [
        test,
        inOrder(asked(scope), piece, again),
      ]),
    ];
    if (moves(NOTHING).length === 0)
      return inOrder(fork(scope, [null, NOTHING], [POSSIBLY, stirred]), here)(next);
    const ways = (again: Piece): Piece =>
      fork(scope, [null, NOTHING], [POSSIBLY, inOrder(stirred, again)], ...moves(again));
    return loop(scope, ways, { site })(next);
  };
}
