import type { Card, CardLine } from "../../../ir/card.ts";
import type { Attack } from "../../../ir/cast.ts";
import { HORDE_LOSSES } from "../../../runtime/game/combat/hit.ts";
import { MAX_COPIES, MAX_VALUE } from "../../../runtime/game/limits.ts";
import { isPower } from "../../../runtime/game/powers.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import { strain } from "./cards.ts";
import { foeHolds, type Fight, type Kind } from "./fight.ts";
import { foeHooks, presentAtMost } from "./foe-effects.ts";
import { reachOf, wound } from "./foes.ts";
import { both, exactly, judged, MAYBE, NO, perhaps, truth, YES } from "./graph.ts";
import type { Amount, Range, Reader, Test } from "./graph.ts";
import { hookBlocks, runBlocks } from "./hooks.ts";
import { stir } from "./moves.ts";
import {
  assign,
  fork,
  inOrder,
  isSet,
  NOTHING,
  POSSIBLY,
  queue,
  reused,
  tagged,
  when,
} from "./pieces.ts";
import type { Piece, Queued, Way } from "./pieces.ts";
import { bonusesOf, heroLines, poolOf, reachesWith, resultsOf, sureBonus } from "./pools.ts";
import { less, noLessThan, orNothing, plus } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { blockIn } from "./statements.ts";
import { boundsOf } from "./survey.ts";
import { amountIn, anyHolds, heroHolds, holdsIn, valueOf } from "./values.ts";
import { changeCompanion, hurt } from "./vigour.ts";

const WEAPONS = ["close-combat", "ranged-combat"] as const;
const ZERO = exactly(0);

/** What the cards of an opponent add to one of its ratings or to a hit. */
function foeChange(
  scope: Scope,
  read: Reader,
  kind: Kind,
  what: "attack" | "defense" | "dealt" | "taken",
): Range {
  const applies = (line: CardLine): line is Extract<CardLine, { kind: "rating" | "damage" }> =>
    (line.kind === "rating" && line.rating === what) ||
    (line.kind === "damage" && line.side === what);
  let sum = ZERO;
  for (const id of kind.cards.keys()) {
    for (const line of known(scope.draft.script.cards, id).lines.filter(applies)) {
      const held = both(foeHolds(read, kind, id), isPower(line) ? MAYBE : YES);
      const active = held && both(held, holdsIn(scope, read, line.condition));
      if (active === NO) continue;
      const amount = valueOf(scope, read, line.amount);
      sum = plus(sum, active === YES ? amount : orNothing(amount));
    }
  }
  return sum;
}

/** What the hero's cards can add to a hit, unasked or (`offers`) also by choice. */
function heroChange(scope: Scope, side: "dealt" | "taken", offers: boolean): Amount {
  const { script, watched } = scope.draft;
  const lines = heroLines(scope, "damage").filter(
    ([, line]) => line.side === side && (offers || !isPower(line)),
  );
  return (read) =>
    (scope.hero === "hero" ? lines : [])
      .filter(([card]) => !watched.includes(card) || anyHolds(scope, read, card))
      .reduce((sum, [, line]) => plus(sum, orNothing(boundsOf(script, line.amount))), ZERO);
}

/** The cards that add to their holder's attacks. */
export function armsOf(scope: Scope): Card[] {
  const { helps } = poolOf(scope, WEAPONS, "attack");
  return [...helps, ...bonusesOf(scope, "damage").map(([card]) => card)];
}

/** The damage that a hero's best roll is sure to deal, and the most that any attack can. */
function damageTo(outer: Scope, kind: Kind): Amount {
  const scope = { ...outer, foe: kind };
  const pool = poolOf(scope, WEAPONS, "attack");
  const [unasked, offered] = [heroChange(scope, "dealt", false), heroChange(scope, "dealt", true)];
  const bonuses = bonusesOf(scope, "damage");
  return (read) => {
    const defense = noLessThan(
      1,
      plus(valueOf(scope, read, kind.opponent.defense), foeChange(scope, read, kind, "defense")),
    );
    const [least, most] = [
      Math.floor(pool.least(read, 0) / defense[1]),
      Math.floor(pool.most(0) / defense[0]),
    ];
    const change = plus(foeChange(scope, read, kind, "taken"), [
      unasked(read)[0] + sureBonus(scope, read, bonuses),
      offered(read)[1],
    ]);
    return noLessThan(0, [least && least + change[0], most && most + change[1]]);
  };
}

function woundedHooks(scope: Scope, kind: Kind, isSure: boolean, hits: number): Queued[] {
  return [...kind.cards.keys()].flatMap((id) => {
    const due: Test = (read) => both(foeHolds(read, kind, id), isSure ? YES : MAYBE);
    const copies =
      known(scope.draft.script.cards, id).kind === "item"
        ? MAX_COPIES
        : kind.opponent.cards.filter((card) => card === id).length || 1;
    return foeHooks(scope, kind, id, "wounded", due, hits * copies);
  });
}

function strikes(scope: Scope, kind: Kind): Way[] {
  const { horde } = kind.opponent;
  const best = damageTo(scope, kind);
  const hit = (damage: Amount): Piece =>
    wound(scope, kind, damage, (read) => {
      const [least, most] = horde ? damage(read) : exactly(1);
      return [Math.min(least, HORDE_LOSSES), Math.min(most, HORDE_LOSSES)];
    });
  const hits = fork(
    scope,
    [(read) => truth(best(read)[0] > 0), hit(best)],
    [POSSIBLY, hit((read) => [1, best(read)[1]])],
  );
  const lands = queue(scope, woundedHooks(scope, kind, true, horde ? HORDE_LOSSES : 1), () =>
    inOrder(hits, strain(scope)),
  );
  const canHit: Test = (read) =>
    read.atLeast(kind.standing, 1) ? judged(best(read)[0] > 0, best(read)[1] > 0) : NO;
  return [[canHit, lands]];
}

/** Attacks on an area or with an `on hit` block, which no proof relies on. */
function specialAttacks(scope: Scope, { kinds, dazed }: Fight): Way[] {
  const lines = heroLines(scope, "attack").filter(
    ([, { area, onHit }]) => area || onHit.length > 0,
  );
  if (lines.length === 0) return [];
  const hooks = kinds.flatMap((kind) => [
    ...woundedHooks(scope, kind, false, presentAtMost(kind)),
    ...lines
      .filter(([card, { onHit }]) => onHit.length > 0 && scope.draft.watched.includes(card))
      .map(([card, { area, onHit }]): Queued => ({
        due: (read) =>
          perhaps(
            read.atLeast(kind.standing, 1) &&
              heroHolds(scope, read, card) !== NO &&
              damageTo(scope, kind)(read)[1] > 0,
          ),
        most: area ? presentAtMost(kind) : 1,
        run: (inner) => runBlocks({ ...inner, foe: kind }, [onHit]),
      })),
  ]);
  // Every blow is worked out before the first lands, so one kind's loss must not shield the next.
  const bits = kinds.map(() => scope.draft.vars.make(1, { local: true }));
  const aims = kinds.map((kind, index) => {
    const damage = damageTo(scope, kind);
    return assign(scope, itemAt(bits, index), (read) => [0, +(damage(read)[1] > 0)]);
  });
  const wounds = kinds.map((kind, index) =>
    when(
      scope,
      isSet(itemAt(bits, index)),
      wound(scope, kind, () => [0, MAX_VALUE], reachOf("some")),
    ),
  );
  const lands = inOrder(
    ...aims,
    ...wounds,
    tagged(scope, { forgets: bits }),
    lines.some(([, { onHit }]) => onHit.length > 0) ? assign(scope, dazed, 1) : NOTHING,
    stir(scope),
    strain(scope),
  );
  return [[POSSIBLY, queue(scope, hooks, () => lands)]];
}

/** The attacks of the hero whose turn it is. */
export function attackWays(scope: Scope, fight: Fight): Way[] {
  return [
    ...fight.kinds.flatMap((kind) => strikes(scope, kind)),
    [POSSIBLY, strain(scope)],
    ...specialAttacks(scope, fight),
  ];
}

function struck(scope: Scope, kind: Kind, attack: Attack): Piece {
  const { hero, draft } = scope;
  const hooks = (hero === "hero" ? draft.watched : [])
    .filter((card) => hookBlocks(card, "wounded").length > 0)
    .map((card): Queued => ({
      due: (read) => heroHolds(scope, read, card),
      most: card.kind === "item" ? MAX_COPIES : 1,
      run: (inner) => runBlocks(inner, hookBlocks(card, "wounded")),
    }));
  const settles = strain(scope);
  const after = reused(queue(scope, hooks, () => inOrder(settles, blockIn(scope, attack.onHit))));
  const lands = (offers: boolean): Piece => {
    const change = heroChange(scope, "taken", offers);
    const damage: Amount = (read) =>
      plus(
        amountIn(scope, attack.damage)(read),
        plus(foeChange(scope, read, kind, "dealt"), change(read)),
      );
    const felt: Amount = (read) => noLessThan(1, damage(read));
    const wounds =
      hero && hero !== "hero"
        ? changeCompanion(scope, hero, (read) => less(ZERO, felt(read)))
        : hurt(scope, "one", felt, true);
    return when(
      scope,
      (read) => judged(damage(read)[0] > 0, damage(read)[1] > 0),
      inOrder(wounds, after),
      settles,
    );
  };
  return fork(scope, [null, lands(false)], [POSSIBLY, lands(true)]);
}

/** `the hero`, who is conscious, defends against one attack. */
export function defence(scope: Scope, kind: Kind, attack: Attack): Piece {
  const own: Amount = (read) =>
    noLessThan(
      1,
      plus(amountIn(scope, attack.target)(read), foeChange(scope, read, kind, "attack")),
    );
  const defences = [
    { skill: attack.skill, target: own, outcomes: [] },
    ...attack.defences.map(({ skill, target, outcomes }) => ({
      skill,
      target: amountIn(scope, target),
      outcomes,
    })),
  ];
  const hit = reused(struck(scope, kind, attack));
  const ways = defences.flatMap(({ skill, target, outcomes }) =>
    resultsOf(
      outcomes,
      target,
      reachesWith(poolOf(scope, [skill], "defence"), () => ZERO),
    ).map(({ test, success, body }): Way => [
      test,
      inOrder(success ? strain(scope) : hit, blockIn(scope, body)),
    ]),
  );
  return inOrder(tagged(scope, { asks: true }), fork(scope, ...ways));
}
