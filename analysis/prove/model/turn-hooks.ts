import type { Card } from "../../../ir/card.ts";
import type { Block } from "../../../ir/statement.ts";
import { MAX_COPIES, MAX_PARTY } from "../../../runtime/game/limits.ts";
import { known } from "../../../runtime/game/script.ts";
import { foeHolds, type Fight } from "./fight.ts";
import { presentAtMost } from "./foe-effects.ts";
import { anyOf, both, judged, MAYBE, truth, YES, type Amount, type Test } from "./graph.ts";
import { knowing } from "./cards.ts";
import { asHero, hookBlocks, mostCopies, runBlocks } from "./hooks.ts";
import {
  beyond,
  counted,
  flurry,
  inOrder,
  when,
  type Piece,
  type Queued,
  type Way,
} from "./pieces.ts";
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

const MOVES_CARDS = [
  "gain-card",
  "lose-card",
  "receive-card",
  "play",
  "challenge",
  "shop",
  "go-to",
];

/** Whether blocks leave every card where it is. */
function keepCards(blocks: readonly Block[]): boolean {
  return partsOf(blocks).every(({ kind }) => !MOVES_CARDS.includes(kind));
}

/** Whether blocks at most hand items over, so that the party has as many of each as before. */
function keepCopies({ draft }: Scope, blocks: readonly Block[]): boolean {
  const parts = partsOf(blocks);
  const handed = parts.flatMap((part) =>
    part.kind === "effect" && part.effect.kind === "receive-card"
      ? [known(draft.script.cards, part.effect.card)]
      : [],
  );
  return (
    parts.every(({ kind }) => (kind as string) === "receive-card" || !MOVES_CARDS.includes(kind)) &&
    keepCards(
      handed.flatMap((card) => [...hookBlocks(card, "lost"), ...hookBlocks(card, "gained")]),
    )
  );
}

interface HeroHook extends Queued {
  card: Card;
  block: Block;
}

/** Runs a block once for each holder of a condition, such as a poison, or for each copy of an item. */
function repeated(scope: Scope, { card, due, run }: HeroHook, isSteady: boolean): Piece {
  const copies = scope.draft.vars.copies(card);
  const most = card.kind === "item" ? copies.top : MAX_PARTY;
  const count: Amount = (read) => {
    const least = +anyHolds(scope, read, card);
    if (card.kind === "item") return [least, read.value(copies)];
    return isSteady ? holdersOf(scope, read, card) : [least, sizeOf(scope, read)];
  };
  return counted(
    scope,
    most,
    count,
    when(scope, due, run({ ...scope, times: scope.times * most })),
  );
}

function heroesInTurn(scope: Scope, fight: Fight, hooks: readonly HeroHook[]): Piece {
  const { vars, fine } = scope.draft;
  const blocks = [
    ...hooks.map(({ block }) => block),
    ...fight.statement.phases.map(({ body }) => body),
  ];
  const isSteady = keepCards(blocks);
  const only = hooks.length === 1 ? hooks[0] : undefined;
  if (only && only.card.kind !== "item") return repeated(scope, only, isSteady);
  const items = hooks.flatMap(({ card }) => (card.kind === "item" ? vars.copies(card) : []));
  // Going by the most copies that the rules allow, a few lines on an item would look like a runaway.
  const isCounted = isSteady ? only || fine : scope.draft.finest && keepCopies(scope, blocks);
  if (!isCounted || items.length === 0) return inAnyOrder(scope, hooks);
  // A copy that is handed on can run for each hero in turn.
  const rounds = isSteady ? 1 : MAX_PARTY;
  const few = hooks.map((hook) => ({ ...hook, most: vars.copies(hook.card).top * rounds }));
  return when(
    scope,
    (read) => truth(items.some((copies) => read.atLeast(copies, copies.top))),
    fine
      ? beyond(
          scope,
          "the party holds very many copies of an item",
          "Give the item only to a hero `without` it, or make it a condition.",
        )
      : inAnyOrder(scope, hooks),
    only && isSteady ? repeated(scope, only, true) : inAnyOrder(scope, few),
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
  const heroes = hooked.map(({ card, block }): HeroHook => ({
    card,
    block,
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

  return inOrder(heroesInTurn(scope, fight, heroes), inAnyOrder(scope, foes));
}
