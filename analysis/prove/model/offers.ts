import type { Option, StatementOf, Ware } from "../../../ir/statement.ts";
import { assuming, changeOwn } from "./cards.ts";
import { allOf, anyOf, both, isAt, judged, not, truth, YES, type Test } from "./graph.ts";
import { asHero } from "./hooks.ts";
import { pause } from "./moves.ts";
import {
  asked,
  assign,
  fork,
  increase,
  inOrder,
  isSet,
  loop,
  NOTHING,
  POSSIBLY,
  tagged,
  when,
} from "./pieces.ts";
import type { Piece, Way } from "./pieces.ts";
import { affords, pay, squander } from "./purse.ts";
import type { Scope } from "./scope.ts";
import { blockIn, isMute } from "./statements.ts";
import { anyHolds, holdsIn, testOf, watchedCard } from "./values.ts";
import { MODES } from "./variables.ts";

/** A price is paid by any hero who can, so what is known of `the hero` says nothing of the payer. */
function optionTest(scope: Scope, option: Option): Test {
  const { once, price, condition } = option;
  const payer: Scope = price ? { ...scope, hero: "hero" } : scope;
  const { hand } = scope.draft.vars;
  return (read) => {
    if (once && read.atLeast(scope.draft.vars.mark(option), 1)) return truth(false);
    const blind: typeof read = {
      ...read,
      atLeast: (variable, value) =>
        variable === hand ? value <= 0 : read.atLeast(variable, value),
    };
    const holds = holdsIn(payer, price ? blind : read, condition);
    return holds && both(holds, affords(payer, read, price, "best"));
  };
}

function anyOpen(tests: readonly Test[]): Test {
  return (read) => anyOf(tests, (test) => test(read));
}

export function choicePiece(scope: Scope, statement: StatementOf<"choice">): Piece {
  const ways = statement.options.map((option): [Test, Piece] => {
    const { once, price, condition, body } = option;
    return [
      optionTest(scope, option),
      inOrder(
        tagged(
          { ...scope, place: { ...scope.place, node: option } },
          { asks: true, content: option },
        ),
        once ? assign(scope, scope.draft.vars.mark(option), 1) : NOTHING,
        price
          ? asHero(scope, (inner) => inOrder(pay(inner, price), blockIn(inner, body)))
          : inOrder(assuming(scope, condition), blockIn(scope, body)),
      ),
    ];
  });
  const isAsked = anyOpen(ways.map(([test]) => test));
  return inOrder(
    pause(scope, statement, isAsked),
    fork(scope, ...ways, [(read) => not(isAsked(read)), NOTHING]),
  );
}

export function conversationPiece(scope: Scope, statement: StatementOf<"conversation">): Piece {
  const { vars } = scope.draft;
  const isAsked = anyOpen(statement.asks.map(({ condition }) => testOf(scope, condition)));
  const asks = (again: Piece): Way[] =>
    statement.asks
      .filter(({ body }) => !isMute(body))
      .map((ask) => [
        (read) =>
          read.atLeast(vars.mark(ask), 1) ? truth(false) : holdsIn(scope, read, ask.condition),
        inOrder(asked(scope), assign(scope, vars.mark(ask), 1), blockIn(scope, ask.body), again),
      ]);
  const closes = when(scope, (read) => truth(isAsked(read) === YES), asked(scope));
  return inOrder(
    blockIn(scope, statement.opening),
    loop(scope, (again) =>
      inOrder(pause(scope, statement, isAsked), fork(scope, [null, closes], ...asks(again))),
    ),
    blockIn(scope, statement.closing),
  );
}

function purchases(scope: Scope, ware: Ware, again: Piece): Way[] {
  const card = ware.kind === "sell" ? watchedCard(scope, ware.card) : null;
  if (!card) return [];
  const tests: Test[] = [
    testOf(scope, ware.condition),
    (read) => affords(scope, read, ware.price, "best"),
    (read) =>
      judged(
        !anyHolds(scope, read, card) ||
          (card.kind === "item" &&
            !read.atLeast(scope.draft.vars.copies(card), scope.draft.vars.copies(card).top)),
        true,
      ),
  ];
  const buys = asHero(scope, (inner) => changeOwn(inner, card, true));
  return [
    [
      (read) => allOf(tests, (test) => test(read)),
      inOrder(asked(scope), pay(scope, ware.price), buys, again),
    ],
  ];
}

export function shopPiece(scope: Scope, statement: StatementOf<"shop">): Piece {
  const { wares, opening } = statement;
  const spends = squander(scope, [...new Set(wares.map(({ price }) => price.currency))]);
  return inOrder(
    blockIn(scope, opening),
    loop(scope, (again) =>
      inOrder(
        pause(scope, statement, () => YES),
        fork(
          scope,
          [null, asked(scope)],
          [POSSIBLY, inOrder(spends, again)],
          ...wares.flatMap((ware) => purchases(scope, ware, again)),
        ),
      ),
    ),
  );
}

export function narratorPiece(scope: Scope, statement: StatementOf<"narrator-action">): Piece {
  const { vars } = scope.draft;
  const inMode =
    (mode: (typeof MODES)[number]): Test =>
    (read) =>
      truth(isAt(read, vars.mode, MODES.indexOf(mode)));
  const offered = inOrder(
    pause(scope, statement, () => YES),
    asked(scope),
  );
  const takes = inOrder(
    tagged(scope, { content: statement }),
    assign(scope, vars.mark(statement), 1),
    increase(scope, vars.narratorFate(), statement.worth),
    blockIn(scope, statement.body),
  );
  return (next) => {
    const taken = takes(next);
    const take: Piece = () => taken;
    const open = fork(
      scope,
      [inMode("gentle"), NOTHING],
      [inMode("hardcore"), take],
      [inMode("standard"), inOrder(offered, fork(scope, [null, NOTHING], [null, take]))],
    );
    return when(scope, isSet(vars.mark(statement)), NOTHING, open)(next);
  };
}

export function tablePiece(scope: Scope, statement: StatementOf<"table">): Piece {
  const { dice, sides, rows } = statement;
  const isRolled = (value: number): boolean => value >= dice && value <= dice * sides;
  const starts = [dice, ...rows.flatMap(({ from, to }) => [from, to + 1])].filter(isRolled);
  const found = new Set(
    starts.map((value) => rows.find(({ from, to }) => from <= value && value <= to)),
  );
  return inOrder(
    pause(scope, statement, () => YES),
    asked(scope),
    fork(scope, ...[...found].map((row): Way => [null, blockIn(scope, row?.body ?? [])])),
  );
}
