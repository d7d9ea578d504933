import type { Companion } from "../../../ir/cast.ts";
import type { Card } from "../../../ir/card.ts";
import type { Effect, HeroSet } from "../../../ir/effect.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import { MAX_VALUE } from "../../../runtime/game/limits.ts";
import { known } from "../../../runtime/game/script.ts";
import { changeEach, changeOwn, knowing } from "./cards.ts";
import {
  exactly,
  judged,
  NO,
  perhaps,
  truth,
  type Amount,
  type Reader,
  type Test,
} from "./graph.ts";
import { handOverPiece } from "./hand-over.ts";
import { asHero } from "./hooks.ts";
import { partyCheck } from "./journey.ts";
import { movesQuietly, pause } from "./moves.ts";
import { assign, fork, increase, inOrder, NOTHING, when, type Piece, type Way } from "./pieces.ts";
import { changePurse, saveAfresh, steadyAmount } from "./purse.ts";
import { less } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { blockIn } from "./statements.ts";
import { partsOf, type Part } from "./survey.ts";
import {
  amountIn,
  anyHolds,
  cardsAskedOf,
  countOf,
  holdersOf,
  sizeOf,
  watchedCard,
} from "./values.ts";
import type { Currency } from "./variables.ts";
import { areAwake, changeCompanion, heal, hurt, type Extent } from "./vigour.ts";

/** The ways of picking a hero who holds one of some cards, or who lacks it. */
export function holderWays(
  scope: Scope,
  cards: readonly Card[],
  canPickAny: (read: Reader) => boolean,
): Way[] {
  return cards.flatMap((card) =>
    [true, false].map((held): Way => [
      (read) => {
        const [least, most] = holdersOf(scope, read, card);
        return truth((held ? least > 0 : most < sizeOf(scope, read)) && canPickAny(read));
      },
      knowing(scope, card, held),
    ]),
  );
}

/** Where a block pays `the hero` gold, the table can let one hero save it all up. */
function saverWays(scope: Scope, body: unknown, canPickAny: (read: Reader) => boolean): Way[] {
  const pays = (part: Part): boolean =>
    part.kind === "effect" &&
    part.who.kind === "the-hero" &&
    part.effect.kind === "gain" &&
    part.effect.stat === "gold";
  const { vars, fine, finest } = scope.draft;
  if (!fine || !partsOf(body).some(pays)) return [];
  const saver = assign(scope, vars.rich, 1);
  if (!finest) return [[(read) => truth(canPickAny(read)), saver]];
  const canPick: Test = (read) => truth(canPickAny(read) || read.atLeast(vars.saving, 1));
  return [
    [canPick, saver],
    [
      (read) => truth(canPick(read) === NO && areAwake(scope, read, 1)),
      inOrder(saveAfresh(scope), saver),
    ],
  ];
}

/** Where a roll is asked for, an item can be handed to whoever is to make it. */
function borrowerWays(scope: Scope, cards: readonly Card[]): Way[] {
  return cards
    .filter((card) => movesQuietly(card) && !scope.fight && !scope.moving && !scope.group)
    .map((card) => [(read) => truth(anyHolds(scope, read, card)), knowing(scope, card, true)]);
}

/**
 * The table picks the hero, and may go by what the block that follows will ask of them. For a roll,
 * `helps` are the cards that add to it.
 */
export function chooseHero(
  scope: Scope,
  body: unknown,
  among: "all" | "conscious",
  wanted: readonly Card[] = [],
  helps: readonly Card[] = [],
): Piece {
  const allAwake = (read: Reader): boolean => areAwake(scope, read, sizeOf(scope, read));
  const cards = [...wanted, ...helps, ...cardsAskedOf(scope, body)];
  const awake = assign(scope, scope.draft.vars.alert, 1);
  if (among === "conscious")
    return inOrder(
      fork(
        scope,
        [null, NOTHING],
        ...holderWays(scope, cards, allAwake),
        ...borrowerWays(scope, helps),
        ...saverWays(scope, body, allAwake),
      ),
      awake,
    );
  return fork(
    scope,
    [null, NOTHING],
    [(read) => truth(areAwake(scope, read, 1)), awake],
    ...holderWays(scope, cards, () => true),
    ...saverWays(scope, body, () => true),
  );
}

function pickHero(
  scope: Scope,
  statement: StatementOf<"effect" | "pick">,
  set: HeroSet,
  run: (inner: Scope) => Piece,
  others: Way[] = [],
): Piece {
  const { filter, conscious } = set;
  const isSubset = set.others && scope.hero === "hero";
  const wanted = filter && watchedCard(scope, filter.card);
  const effect = statement.kind === "effect" ? statement.effect : null;
  const card = effect && "card" in effect ? watchedCard(scope, effect.card) : null;
  const picked = asHero(scope, (inner) =>
    inOrder(
      filter || isSubset
        ? inOrder(
            wanted ? knowing(inner, wanted, filter.held) : NOTHING,
            assign(inner, scope.draft.vars.alert, +conscious),
          )
        : chooseHero(inner, statement, conscious ? "conscious" : "all", card ? [card] : []),
      run(inner),
    ),
  );
  const count: Amount = (read) => countOf(scope, read, set);
  return inOrder(
    pause(scope, statement),
    fork(
      scope,
      [(read) => judged(count(read)[0] > 0, count(read)[1] > 0), picked],
      [(read) => perhaps(count(read)[0] === 0), NOTHING],
      ...others,
    ),
  );
}

export function pickHeroPiece(scope: Scope, statement: StatementOf<"pick">, set: HeroSet): Piece {
  return pickHero(scope, statement, set, (inner) => blockIn(inner, statement.body));
}

/** The Stamina that an effect gives, or null if it gives none. */
function healingOf(scope: Scope, effect: Effect): Amount | null {
  if (effect.kind === "heal") return () => exactly(MAX_VALUE);
  return effect.kind === "gain" && effect.stat === "stamina"
    ? amountIn(scope, effect.amount)
    : null;
}

function affectCompanion(scope: Scope, companion: Companion, effect: Effect): Piece {
  const healing = healingOf(scope, effect);
  if (healing) return changeCompanion(scope, companion, healing);
  if (effect.kind === "lose" && effect.stat === "stamina")
    return changeCompanion(scope, companion, (read) =>
      less(exactly(0), amountIn(scope, effect.amount)(read)),
    );
  if (effect.kind !== "join" && effect.kind !== "leave") return NOTHING;
  return assign(scope, scope.draft.vars.companion(companion.id).here, +(effect.kind === "join"));
}

interface Reach {
  extent: Extent;
  /** How many heroes `some` are. */
  count?: Amount;
  /** The table is free to pick any hero. */
  isFree?: boolean;
  /** A conscious hero is among them, if there is one. */
  isFelt?: boolean;
}

/** `scope` has the hero who is affected, and `outer` the one whom the amount speaks of. */
function affect(
  scope: Scope,
  outer: Scope,
  effect: Effect,
  { extent, count, isFree, isFelt }: Reach,
): Piece {
  const healing = healingOf(outer, effect);
  if (healing) return heal(scope, extent, healing);
  if ("stat" in effect) {
    if (effect.stat === "stamina")
      return hurt(scope, extent, amountIn(outer, effect.amount), isFelt ?? false);
    const change = (to: Extent | "richest"): Piece =>
      changePurse(
        scope,
        effect.stat as Currency,
        to,
        effect.kind === "gain" ? 1 : -1,
        steadyAmount(outer, effect.amount),
      );
    return isFree && effect.kind === "gain"
      ? fork(scope, [null, change(extent)], [null, change("richest")])
      : change(extent);
  }
  if ("card" in effect) {
    const card = watchedCard(scope, effect.card);
    const gains = effect.kind === "gain-card";
    if (!card) return NOTHING;
    return extent === "one"
      ? changeOwn(scope, card, gains)
      : changeEach(scope, card, gains, count ?? null);
  }
  const { fight } = scope;
  if (effect.kind !== "lose-action" || !fight) return NOTHING;
  const lost = extent === "one" ? 1 : fight.stunned.top;
  return inOrder(increase(scope, fight.stunned, lost), increase(scope, fight.ready, -lost));
}

function affectEach(scope: Scope, set: HeroSet, effect: Effect): Piece {
  const { filter, conscious } = set;
  const count: Amount = (read) => countOf(scope, read, set);
  const everyone = affect(scope, scope, effect, { extent: "all", isFelt: true });
  // A set that leaves out only those to whom the effect would do nothing is as good as everyone.
  const isFilterIdle =
    !filter ||
    ("card" in effect &&
      effect.card === filter.card &&
      filter.held === (effect.kind === "lose-card") &&
      (filter.held || known(scope.draft.script.cards, filter.card).kind !== "item"));
  const isHarm = effect.kind === "lose" && effect.stat === "stamina";
  if (isFilterIdle && (!conscious || isHarm) && !(set.others && scope.hero === "hero"))
    return everyone;
  const isAll: Test = (read) => truth(count(read)[0] >= sizeOf(scope, read));
  const some = affect(scope, scope, effect, { extent: "some", count });
  return when(
    scope,
    isAll,
    everyone,
    when(scope, (read) => truth(count(read)[1] > 0), some),
  );
}

function affectOne(scope: Scope, statement: StatementOf<"effect">, set: HeroSet): Piece {
  const { effect } = statement;
  if (effect.kind === "receive-card") return handOverPiece(scope, statement, effect.card, set);
  const { vars, script } = scope.draft;
  const companions =
    healingOf(scope, effect) && !set.filter?.held ? script.adventure.companions : [];
  const others = companions.map((companion): Way => {
    const { here, stamina } = vars.companion(companion.id);
    return [
      (read) => truth(read.atLeast(here, 1) && (!set.conscious || read.atLeast(stamina, 1))),
      affectCompanion(scope, companion, effect),
    ];
  });
  const isFree = !set.filter && !set.conscious && !set.others;
  return pickHero(
    scope,
    statement,
    set,
    (inner) => affect(inner, scope, effect, { extent: "one", isFree }),
    others,
  );
}

function affectNamed(scope: Scope, statement: StatementOf<"effect">): Piece {
  const { who, effect } = statement;
  const { hero, draft } = scope;
  if (who.kind === "companion")
    return affectCompanion(scope, known(draft.script.companions, who.companion), effect);
  if ("of" in who && who.of.kind === "heroes")
    return who.kind === "each"
      ? affectEach(scope, who.of, effect)
      : affectOne(scope, statement, who.of);
  if (who.kind === "start-player")
    return asHero(scope, (inner) => affect(inner, scope, effect, { extent: "one", isFelt: true }));
  if (hero === "hero") return affect(scope, scope, effect, { extent: "one" });
  return hero ? affectCompanion(scope, hero, effect) : NOTHING;
}

export function heroEffect(scope: Scope, statement: StatementOf<"effect">): Piece {
  const { effect } = statement;
  const isHarm = effect.kind === "lose" && effect.stat === "stamina";
  return inOrder(affectNamed(scope, statement), isHarm ? partyCheck(scope) : NOTHING);
}
