import type { Moment } from "../../../ir/card.ts";
import type { Effect, OpponentSet } from "../../../ir/effect.ts";
import type { Block, StatementOf } from "../../../ir/statement.ts";
import { MAX_OPPONENTS, MAX_VALUE } from "../../../runtime/game/limits.ts";
import { isPower } from "../../../runtime/game/powers.ts";
import { known } from "../../../runtime/game/script.ts";
import { foeHolds, kindsNamed, type Fight, type Kind } from "./fight.ts";
import { bring, mend, move, reachOf, wound, woundAbsent } from "./foes.ts";
import { allOf, both, exactly, judged, MAYBE, NO, not, perhaps, truth, YES } from "./graph.ts";
import type { Reader, Test, Truth } from "./graph.ts";
import { hookBlocks, runBlocks } from "./hooks.ts";
import { assign, beyond, fork, inOrder, isSet, NOTHING, queue, when } from "./pieces.ts";
import type { Piece, Queued, Way } from "./pieces.ts";
import type { Scope } from "./scope.ts";
import { blockIn } from "./statements.ts";
import { boundsOf, partsOf } from "./survey.ts";
import { amountIn } from "./values.ts";
import type { Extent } from "./vigour.ts";

/** Whether an opponent keeps a card until the script or the end of a turn takes it. */
export function isKept({ draft }: Scope, id: string): boolean {
  const card = known(draft.script.cards, id);
  return (
    !draft.foeCards.get(card)?.has("used") && !(card.kind === "item" && card.lines.some(isPower))
  );
}

export const presentAtMost = ({ crowd }: Kind): number => Math.min(crowd, MAX_OPPONENTS);

/** The blocks of a card that are set off for opponents of a kind. */
export function foeHooks(
  scope: Scope,
  kind: Kind,
  id: string,
  moment: Moment,
  due: Test,
  most: number,
): Queued[] {
  const blocks = hookBlocks(known(scope.draft.script.cards, id), moment);
  const hero = moment === "wounded" ? scope.hero : null;
  const run = (inner: Scope): Piece => runBlocks({ ...inner, hero, foe: kind }, blocks);
  return blocks.length > 0 ? [{ due, most, run }] : [];
}

function changeCard(scope: Scope, kind: Kind, id: string, gains: boolean, extent: Extent): Piece {
  const variable = kind.cards.get(id);
  if (!variable) return NOTHING;
  const canPileUp =
    known(scope.draft.script.cards, id).kind === "item" ||
    kind.opponent.cards.filter((card) => card === id).length > 1;
  const reachesAll = (read: Reader): boolean =>
    extent === "one"
      ? kind.crowd === 1
      : extent === "all" &&
        (gains ||
          !kind.canWithdraw ||
          ![kind.away, kind.down].some((count) => read.atLeast(count, 1)));
  const due: Test = (read) => {
    const held = foeHolds(read, kind, id);
    const changes = !gains ? held : canPileUp ? MAYBE : not(held);
    return both(changes, judged(extent !== "some" && read.atLeast(kind.standing, 1), true));
  };
  const change = assign(scope, variable, (read) => {
    const goal = gains ? YES : NO;
    const isSure = reachesAll(read) && (gains ? isKept(scope, id) : !canPileUp);
    return exactly(isSure || read.value(variable) === goal ? goal : MAYBE);
  });
  const most = extent === "one" ? 1 : presentAtMost(kind);
  return queue(
    scope,
    foeHooks(scope, kind, id, gains ? "gained" : "lost", due, most),
    () => change,
  );
}

function affect(scope: Scope, fight: Fight, kind: Kind, effect: Effect, extent: Extent): Piece {
  switch (effect.kind) {
    case "gain":
    case "lose": {
      if (effect.stat !== "stamina") return NOTHING;
      const amount = amountIn(scope, effect.amount);
      return effect.kind === "gain"
        ? mend(scope, kind, amount, extent)
        : wound(scope, kind, amount, reachOf(extent));
    }
    case "heal":
      return mend(scope, kind, () => exactly(MAX_VALUE), extent);
    case "defeat":
      return wound(scope, kind, () => exactly(MAX_VALUE), reachOf(extent), true);
    case "gain-card":
    case "lose-card":
      return changeCard(scope, kind, effect.card, effect.kind === "gain-card", extent);
    case "withdraw":
    case "return":
      return move(scope, kind, effect.kind === "return", extent);
    case "lose-action":
      return assign(scope, fight.dazed, 1);
    default:
      return NOTHING;
  }
}

function fits(read: Reader, kind: Kind, { filter }: OpponentSet): Truth {
  if (!filter) return YES;
  const held = foeHolds(read, kind, filter.card);
  return filter.held ? held : not(held);
}

/** The ways of picking one of a set: one who has Stamina, one who has none, or nobody. */
function pickWays(
  scope: Scope,
  set: OpponentSet,
  isAway: boolean,
  run: (kind: Kind, extent: Extent) => Piece,
): Way[] {
  const kinds = kindsNamed(scope, set.opponent);
  const exists = (read: Reader, kind: Kind): Truth =>
    read.atLeast(isAway ? kind.away : kind.standing, 1) ? fits(read, kind, set) : NO;
  return [
    ...kinds.flatMap((kind): Way[] => [
      [(read) => exists(read, kind), run(kind, "one")],
      [
        (read) => both(perhaps(read.atLeast(kind.down, 1)), fits(read, kind, set)),
        run(kind, "some"),
      ],
    ]),
    [
      (read) =>
        both(
          MAYBE,
          allOf(kinds, (kind) => not(exists(read, kind))),
        ),
      NOTHING,
    ],
  ];
}

function affectNamed(scope: Scope, fight: Fight, kind: Kind, effect: Effect): Piece {
  const harms = effect.kind === "lose" || effect.kind === "defeat";
  const isSurelyThere: Test = (read) =>
    truth(effect.kind !== "return" && kind.crowd === 1 && read.atLeast(kind.standing, 1));
  const vaguely = inOrder(
    affect(scope, fight, kind, effect, "some"),
    harms ? woundAbsent(scope, kind) : NOTHING,
  );
  const surely = affect(scope, fight, kind, effect, "one");
  return scope.aimed && effect.kind !== "return"
    ? surely
    : when(scope, isSurelyThere, surely, vaguely);
}

export function foeEffect(scope: Scope, { who, effect }: StatementOf<"effect">): Piece {
  const { fight, foe } = scope;
  if (!fight) return NOTHING;
  if (!("of" in who) || who.of.kind !== "opponents")
    return foe && fight.kinds.includes(foe) ? affectNamed(scope, fight, foe, effect) : NOTHING;
  const set = who.of;
  const run = (kind: Kind, extent: Extent): Piece => affect(scope, fight, kind, effect, extent);
  if (who.kind === "one") {
    // Nothing but healing and cards does anything to one who is down.
    const isIdle = ["lose", "defeat", "withdraw", "return"].includes(effect.kind);
    const ways = pickWays(scope, set, effect.kind === "return", (kind, extent) =>
      extent === "some" && isIdle ? NOTHING : run(kind, extent),
    );
    return fork(scope, ...ways);
  }
  const kinds = kindsNamed(scope, set.opponent);
  if (kinds.length > 1 && reachesInTurns(scope, effect))
    return beyond(
      scope,
      "one line changes several kinds of opponent in ways that depend on each other",
      "Write one line for each kind of opponent.",
    );
  return inOrder(
    ...kinds.map((kind) =>
      set.filter
        ? fork(
            scope,
            ...([YES, MAYBE, NO] as const).map((fit): Way => [
              (read) => perhaps(fits(read, kind, set) === fit),
              fit === NO ? NOTHING : run(kind, fit === YES ? "all" : "some"),
            ]),
          )
        : run(kind, "all"),
    ),
  );
}

/** The model takes the kinds one by one, which is wrong if what it does to one bears on the next. */
function reachesInTurns({ draft }: Scope, effect: Effect): boolean {
  if ("amount" in effect) return partsOf(effect.amount).some((part) => "opponent" in part);
  if (!("card" in effect)) return false;
  const moment = effect.kind === "gain-card" ? "gained" : "lost";
  return hookBlocks(known(draft.script.cards, effect.card), moment)
    .flat()
    .some(({ kind }) => kind !== "text");
}

export function pickFoe(scope: Scope, set: OpponentSet, body: Block): Piece {
  const run = (foe: Kind, extent: Extent): Piece =>
    blockIn({ ...scope, foe, aimed: extent === "one" }, body);
  return fork(scope, ...pickWays(scope, set, false, run));
}

export function fightPiece(scope: Scope, { opponent, amount }: StatementOf<"fight">): Piece {
  const [kind] = kindsNamed(scope, opponent);
  if (!scope.fight || !kind) return NOTHING;
  const most = Math.max(0, boundsOf(scope.draft.script, amount)[1]);
  return bring(scope, scope.fight, kind, amountIn(scope, amount), most, (card) =>
    isKept(scope, card),
  );
}

/** The end of a turn removes those who are down, and takes the cards that last a turn. */
export function clearField(scope: Scope, { kinds }: Fight): Piece {
  const { foeCards, script } = scope.draft;
  return inOrder(
    ...kinds.flatMap(({ down, canWithdraw, cards }) => [
      canWithdraw ? NOTHING : assign(scope, down, 0),
      ...[...cards].map(([id, variable]) => {
        const durations = foeCards.get(known(script.cards, id));
        if (!durations?.has("turn")) return NOTHING;
        return when(
          scope,
          isSet(variable),
          assign(scope, variable, durations.size === 1 ? NO : MAYBE),
        );
      }),
    ]),
  );
}
