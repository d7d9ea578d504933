import type { Block } from "../../../ir/statement.ts";
import { MAX_COPIES, MAX_PARTY } from "../../../runtime/game/limits.ts";
import { known } from "../../../runtime/game/script.ts";
import { foeHolds, type Fight } from "./fight.ts";
import { presentAtMost } from "./foe-effects.ts";
import { anyOf, both, judged, MAYBE, truth, YES, type Test } from "./graph.ts";
import { knowing } from "./cards.ts";
import { asHero, hookBlocks, mostCopies, runBlocks } from "./hooks.ts";
import { counted, flurry, inOrder, when, type Piece, type Queued, type Way } from "./pieces.ts";
import type { Scope } from "./scope.ts";
import { partsOf } from "./survey.ts";
import type { Check } from "./turns.ts";
import { anyHolds, holdersOf, sizeOf } from "./values.ts";

/** A turn's hooks look at what is held when they run, not at what was held when they were set off. */
function inAnyOrder(scope: Scope, hooks: readonly Queued[]): Piece {
  const most = hooks.reduce((sum, hook) => sum + hook.most, 0);
  const [first] = hooks;
  if (first && most === 1) return when(scope, first.due, first.run(scope));
  const ways = (inner: Scope): Way[] =>
    hooks.map(({ due, run }) => [(read) => both(MAYBE, due(read)), run(inner)]);
  return flurry(scope, most, ways, (read) => truth(anyOf(hooks, ({ due }) => due(read)) === YES));
}

/** Whether blocks leave every card where it is. */
function keepCards(blocks: readonly Block[]): boolean {
  return partsOf(blocks).every(
    ({ kind }) =>
      !["gain-card", "lose-card", "receive-card", "play", "challenge", "shop", "go-to"].includes(
        kind,
      ),
  );
}

export function turnHooks(
  scope: Scope,
  fight: Fight,
  moment: "turn-start" | "turn-end",
  check: Check,
): Piece {
  const { watched, script } = scope.draft;
  const hooked = watched.flatMap((card) =>
    hookBlocks(card, moment).map((block) => ({ card, block })),
  );
  const heroes = hooked.map(({ card, block }): Queued => ({
    due: (read) => truth(anyHolds(scope, read, card)),
    most: mostCopies(card),
    run: (outer) =>
      inOrder(
        asHero({ ...outer, foe: null }, (inner) =>
          inOrder(knowing(inner, card, true), runBlocks(inner, [block])),
        ),
        check(outer),
      ),
  }));
  const foes = fight.kinds.flatMap((kind) =>
    [...kind.cards.keys()].flatMap((id) => {
      const card = known(script.cards, id);
      const copies =
        card.kind === "item"
          ? MAX_COPIES
          : kind.opponent.cards.filter((one) => one === id).length || 1;
      const due: Test = (read) =>
        both(
          foeHolds(read, kind, id),
          judged(read.atLeast(kind.standing, 1), read.atLeast(kind.down, 1)),
        );
      return hookBlocks(card, moment).map((block): Queued => ({
        due,
        most: presentAtMost(kind) * copies,
        run: (outer) =>
          inOrder(runBlocks({ ...outer, hero: null, foe: kind }, [block]), check(outer)),
      }));
    }),
  );

  // One condition, such as a poison, runs once for each holder.
  const [[only], [hook]] = [hooked, heroes];
  if (!only || !hook || hooked.length > 1 || only.card.kind === "item")
    return inOrder(inAnyOrder(scope, heroes), inAnyOrder(scope, foes));
  const isSteady = keepCards([only.block, ...fight.statement.phases.map(({ body }) => body)]);
  const each = counted(
    scope,
    MAX_PARTY,
    (read) =>
      isSteady
        ? holdersOf(scope, read, only.card)
        : [+anyHolds(scope, read, only.card), sizeOf(scope, read)],
    when(scope, hook.due, hook.run({ ...scope, times: scope.times * MAX_PARTY })),
  );
  return inOrder(each, inAnyOrder(scope, foes));
}
