import type { HeroSet } from "../../../ir/effect.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import { focusOn } from "./cards.ts";
import { both, judged, type Test } from "./graph.ts";
import { asHero, hookBlocks, runBlocks } from "./hooks.ts";
import { pause } from "./moves.ts";
import { assign, inOrder, when, type Piece } from "./pieces.ts";
import type { Scope } from "./scope.ts";
import { countOf, heroHolds, watchedCard } from "./values.ts";

/** `the hero gives CARD to another hero`. The party keeps its copies, but who holds them is open. */
export function handOverPiece(
  scope: Scope,
  statement: StatementOf<"effect">,
  id: string,
  set: HeroSet,
): Piece {
  const card = watchedCard(scope, id);
  if (!card) return pause(scope, statement);
  const { vars } = scope.draft;
  const copies = vars.copies(card);
  const happens: Test = (read) => {
    const [least, most] = countOf(scope, read, set);
    // Beyond the copies that are counted, a hero may have no room for another.
    const isTaken = judged(least > 0 && !read.atLeast(copies, copies.top), most > 0);
    return both(heroHolds(scope, read, card), isTaken);
  };
  const giver = { ...scope, foe: null };
  const moved = inOrder(
    assign(scope, vars.spread(card), 0),
    assign(scope, vars.hand, 0),
    runBlocks(giver, hookBlocks(card, "lost")),
    asHero(giver, (taker) => runBlocks(taker, hookBlocks(card, "gained"))),
  );
  return inOrder(pause(scope, statement), focusOn(scope, card), when(scope, happens, moved));
}
