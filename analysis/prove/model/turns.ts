import type { SpecialAction } from "../../../ir/statement.ts";
import { itemAt } from "../../../runtime/game/script.ts";
import { armsOf, attackWays, defence } from "./blows.ts";
import { assuming } from "./cards.ts";
import { isArmed, type Fight, type Kind } from "./fight.ts";
import {
  allOf,
  anyOf,
  exactly,
  judged,
  perhaps,
  rangeOf,
  truth,
  type Amount,
  type Reader,
  type Test,
} from "./graph.ts";
import { holderWays } from "./heroes.ts";
import { asHero } from "./hooks.ts";
import { actionsOf, gifts, stir, useCard } from "./moves.ts";
import {
  asked,
  assign,
  flurry,
  fork,
  increase,
  inOrder,
  isSet,
  loop,
  NOTHING,
  POSSIBLY,
  shared,
  tagged,
  when,
} from "./pieces.ts";
import type { Piece, Way } from "./pieces.ts";
import { affords, pay } from "./purse.ts";
import { compareRanges } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { blockIn } from "./statements.ts";
import { cardsAskedOf, sizeOf, testOf } from "./values.ts";
import { areAwake, companionIsAwake, vigourOf } from "./vigour.ts";

/** Sees whether the combat is over, for the scope that it is given. */
export type Check = (scope: Scope) => Piece;

function specialWay(outer: Scope, fight: Fight, action: SpecialAction, index: number): Way {
  const scope = { ...outer, place: { ...outer.place, node: action } };
  const { uses, closed } = itemAt(fight.specials, index);
  const { fromTurn, limit, untilSuccess, price, condition, body } = action;
  const tests: Test[] = [
    (read) => truth(!untilSuccess || !read.atLeast(closed, 1)),
    (read) =>
      fromTurn > 1
        ? compareRanges(">=", rangeOf(read, fight.turn), exactly(fromTurn))
        : truth(true),
    (read) => (limit ? compareRanges("<", rangeOf(read, uses), exactly(limit.times)) : truth(true)),
    testOf(scope, condition),
    (read) => affords(scope, read, price, "least"),
  ];
  const decided = scope.draft.vars.make(1, { local: true });
  return [
    (read) => allOf(tests, (test) => test(read)),
    inOrder(
      tagged(scope, { content: action }),
      assuming(scope, condition),
      pay(scope, price),
      limit ? increase(scope, uses, 1) : NOTHING,
      assign(scope, decided, 0),
      blockIn(untilSuccess ? { ...scope, special: { closed, decided } } : scope, body),
      tagged(scope, { forgets: [decided] }),
    ),
  ];
}

function heroActs(outer: Scope, fight: Fight): Piece {
  const { ready, statement } = fight;
  return asHero({ ...outer, foe: null }, (scope) => {
    const cards = actionsOf(scope);
    const wanted = new Set([
      ...cardsAskedOf(scope, statement.actions),
      ...cards.map(([card]) => card),
      ...armsOf(scope),
    ]);
    // With everyone still to act, those before the hero who is wanted can wait.
    const holders = holderWays(scope, [...wanted], (read) =>
      read.atLeast(ready, sizeOf(scope, read)),
    );
    return inOrder(
      fork(
        scope,
        [null, increase(scope, ready, -1)],
        ...holders.map(([test, piece]): Way => [test, inOrder(piece, assign(scope, ready, 0))]),
      ),
      assign(scope, scope.draft.vars.alert, 1),
      fork(
        scope,
        [null, NOTHING],
        [POSSIBLY, stir(scope)],
        ...attackWays(scope, fight),
        ...statement.actions.map((action, index) => specialWay(scope, fight, action, index)),
        ...cards.map(([card, line]) => useCard(scope, card, line)),
        ...gifts(scope),
      ),
    );
  });
}

/** Any number of heroes may act, and as many as are `ready` surely can. */
export function heroesPhase(scope: Scope, fight: Fight, check: Check): Piece {
  const { ready, stunned, statement } = fight;
  const canAct: Test = (read) => judged(read.atLeast(ready, 1), areAwake(scope, read, 1));
  const fewer: Amount = (read) => [0, read.value(ready)];
  const fit: Amount = (read) => exactly(vigourOf(scope, read).awake - read.value(stunned));
  // Heroes may wait, and even with the party down they may be asked, and pay for a boost.
  const idle = inOrder(
    asked(scope),
    assign(scope, ready, shared(scope, ["idle"], fewer)),
    stir(scope),
  );
  return inOrder(
    assign(scope, ready, shared(scope, ["fit"], fit)),
    assign(scope, stunned, 0),
    loop(
      scope,
      (again) =>
        fork(
          scope,
          [null, when(scope, isSet(ready), inOrder(asked(scope), assign(scope, ready, 0)))],
          [canAct, inOrder(asked(scope), heroActs(scope, fight), check(scope), again)],
          [POSSIBLY, inOrder(idle, again)],
        ),
      { site: statement },
    ),
  );
}

function attacksOf(scope: Scope, kind: Kind, check: Check): Way[] {
  const { targets, attacks } = kind.opponent;
  const { companions } = scope.draft.script.adventure;
  const aimedAt = companions.filter(
    ({ id }) =>
      targets.kind === "chosen" || (targets.kind === "companion" && targets.companion === id),
  );
  const isStanding = (read: Reader): boolean => read.atLeast(kind.standing, 1);
  return attacks.flatMap((attack): Way[] => [
    [
      (read) => perhaps(isStanding(read) && areAwake(scope, read, 1)),
      inOrder(
        asHero({ ...scope, foe: kind }, (inner) =>
          inOrder(assign(inner, scope.draft.vars.alert, 1), defence(inner, kind, attack)),
        ),
        check(scope),
      ),
    ],
    ...aimedAt.map((hero): Way => [
      (read) => perhaps(isStanding(read) && companionIsAwake(scope, read, hero) > 0),
      inOrder(defence({ ...scope, hero, foe: kind }, kind, attack), check(scope)),
    ]),
  ]);
}

/** Any number of attacks may come, in any order. At least one does if an opponent is fit to make it. */
export function opponentsPhase(scope: Scope, { kinds, dazed }: Fight, check: Check): Piece {
  const armed = kinds.filter(isArmed);
  const wasDazed = scope.draft.vars.make(1, { local: true });
  const isSure: Test = (read) =>
    !read.atLeast(wasDazed, 1) && areAwake(scope, read, 1)
      ? anyOf(armed, ({ standing }) => truth(read.atLeast(standing, 1)))
      : truth(false);
  return inOrder(
    assign(scope, wasDazed, (read) => exactly(read.value(dazed))),
    // One who has withdrawn keeps its lost action.
    kinds.some(({ canWithdraw }) => canWithdraw) ? NOTHING : assign(scope, dazed, 0),
    flurry(scope, 1, (inner) => armed.flatMap((kind) => attacksOf(inner, kind, check)), isSure),
    tagged(scope, { forgets: [wasDazed] }),
  );
}
