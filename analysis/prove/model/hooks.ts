import type { Card, Moment } from "../../../ir/card.ts";
import type { Block } from "../../../ir/statement.ts";
import { MAX_COPIES, MAX_PARTY } from "../../../runtime/game/limits.ts";
import type { Test } from "./graph.ts";
import { assign, beyond, inOrder, type Piece, type Queued } from "./pieces.ts";
import type { Scope } from "./scope.ts";
import { blockIn } from "./statements.ts";

export function hookBlocks({ lines }: Card, moment: Moment): Block[] {
  return lines.flatMap((line) =>
    line.kind === "hook" && line.moment === moment ? [line.body] : [],
  );
}

/** Blocks that can set each other off: those of cards, and `on party down`. */
export function runBlocks(scope: Scope, blocks: readonly Block[]): Piece {
  return inOrder(
    ...blocks.map((block) =>
      scope.running.filter((other) => other === block).length > 1
        ? beyond(
            scope,
            "a block sets itself off again and again",
            "Break the circle: move one of the lines that set a block off into the scene.",
          )
        : blockIn({ ...scope, aimed: false, running: [...scope.running, block] }, block),
    ),
  );
}

/** Nothing is known of `the hero` any longer. */
export function forgetHero(scope: Scope): Piece {
  const { hand, alert, rich } = scope.draft.vars;
  const known = scope.draft.fine ? [hand, alert, rich] : [hand, alert];
  return inOrder(...known.map((variable) => assign(scope, variable, 0)));
}

/** Runs a piece for a new `the hero`, of whom nothing is known until it says so. */
export function asHero(scope: Scope, body: (inner: Scope) => Piece): Piece {
  return inOrder(forgetHero(scope), body({ ...scope, hero: "hero" }), forgetHero(scope));
}

export const mostCopies = ({ kind }: Card): number =>
  (kind === "item" ? MAX_COPIES : 1) * MAX_PARTY;

/** The blocks of a card that are set off for some heroes. */
export function heroHooks(card: Card, moment: Moment, due: Test, most: number): Queued[] {
  const blocks = hookBlocks(card, moment);
  const run = (scope: Scope): Piece =>
    asHero(scope, (inner) => runBlocks({ ...inner, foe: null }, blocks));
  return blocks.length > 0 ? [{ due, most, run }] : [];
}
