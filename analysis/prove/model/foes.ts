import { MAX_OPPONENTS, MAX_VALUE } from "../../../runtime/game/limits.ts";
import type { Fight, Kind } from "./fight.ts";
import { totalOf } from "./fight.ts";
import { exactly, judged, MAYBE, NO, perhaps, rangeOf, truth } from "./graph.ts";
import type { Amount, Range, Reader, Test, Variable } from "./graph.ts";
import { assign, fork, increase, inOrder, isSet, NOTHING, optionally } from "./pieces.ts";
import { POSSIBLY, tagged, when, type Piece } from "./pieces.ts";
import { less, noLessThan, plus } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { boundsOf } from "./survey.ts";
import { sizeOf } from "./values.ts";
import type { Extent } from "./vigour.ts";

const REACH: Record<Extent, Range> = {
  one: [1, 1],
  all: [MAX_VALUE, MAX_VALUE],
  some: [0, MAX_VALUE],
};
export const reachOf =
  (extent: Extent): Amount =>
  () =>
    REACH[extent];

/** The Stamina on the sheet of any one of a kind. */
function sheetOf(scope: Scope, read: Reader, { opponent: { stamina } }: Kind): Range {
  const sizes = typeof stamina === "number" ? undefined : exactly(sizeOf(scope, read));
  return noLessThan(1, boundsOf(scope.draft.script, stamina, sizes));
}

function changeTotal(
  scope: Scope,
  { total }: Kind,
  to: (read: Reader, now: Range) => Range,
): Piece {
  return total ? assign(scope, total, (read) => to(read, rangeOf(read, total))) : NOTHING;
}

/** Drops the totals that so many opponents cannot have. */
function tidy(scope: Scope, kind: Kind): Piece {
  return changeTotal(scope, kind, (read, [least, most]) => {
    const [fewest, count] = rangeOf(read, kind.standing);
    return [Math.max(least, fewest), Math.min(most, count * sheetOf(scope, read, kind)[1])];
  });
}

function among(read: Reader, pool: Variable, [least, most]: Range): Range {
  const [fewest, count] = rangeOf(read, pool);
  return [Math.min(least, fewest), Math.min(most, count)];
}

/** Takes so many from a count, or all that there are. */
function takeFrom(scope: Scope, pool: Variable, count: Amount): Piece {
  return assign(scope, pool, (read) => noLessThan(0, less(rangeOf(read, pool), count(read))));
}

/** So many of those standing are about to fall. What the lead has no room for is progress. */
function gainLead(scope: Scope, { lead, standing }: Kind, count: Amount): Piece {
  if (!lead) return NOTHING;
  const after = (read: Reader): number => read.value(lead) + among(read, standing, count(read))[0];
  return inOrder(
    when(scope, (read) => truth(after(read) > lead.top), tagged(scope, { shrinks: lead })),
    assign(scope, lead, (read) => exactly(after(read))),
  );
}

/** At most so many are about to arrive. What the lead does not cover is a setback. */
function loseLead(scope: Scope, { lead }: Kind, count: Amount): Piece {
  if (!lead) return NOTHING;
  const after = (read: Reader): number => read.value(lead) - count(read)[1];
  return inOrder(
    when(scope, (read) => truth(after(read) < 0), tagged(scope, { grows: lead })),
    assign(scope, lead, (read) => exactly(after(read))),
  );
}

/** Damage to each of so many of those standing. */
export function wound(
  scope: Scope,
  kind: Kind,
  damage: Amount,
  count: Amount,
  removes = false,
): Piece {
  const { standing, fallen, down, opponent } = kind;
  const kills = (read: Reader): boolean =>
    count(read)[0] > 0 &&
    damage(read)[0] >=
      Math.min(sheetOf(scope, read, kind)[1], kind.total ? totalOf(read, kind)[1] : Infinity);
  const canKill = (read: Reader): boolean =>
    damage(read)[1] >= (kind.total && !read.atLeast(standing, 2) ? totalOf(read, kind)[0] : 1);
  const drain = (fatal: boolean): Piece =>
    changeTotal(scope, kind, (read, now) => {
      const [[least, most], [fewest, many]] = [damage(read), among(read, standing, count(read))];
      return noLessThan(0, less(now, [fatal ? 1 : least * fewest, most * many]));
    });
  // Damage may depend on the total, so the number felled is fixed before that changes.
  const felled = scope.draft.vars.make(standing.top, { max: standing.max, local: true });
  const fell = (taken: Amount): Piece =>
    inOrder(
      kind.total
        ? inOrder(
            assign(scope, felled, taken),
            drain(true),
            takeFrom(scope, standing, (read) => rangeOf(read, felled)),
            tagged(scope, { forgets: [felled] }),
          )
        : takeFrom(scope, standing, taken),
      assign(scope, fallen, 1),
      removes || opponent.horde ? NOTHING : assign(scope, down, 1),
    );
  const felt: Test = (read) => truth(damage(read)[0] > 0 && count(read)[0] > 0);
  return when(
    scope,
    isSet(standing),
    inOrder(
      when(scope, felt, tagged(scope, { shrinks: kind })),
      fork(
        scope,
        [
          (read) => perhaps(kills(read)),
          inOrder(
            gainLead(scope, kind, count),
            fell((read) => noLessThan(1, count(read))),
          ),
        ],
        [(read) => perhaps(!kills(read) && canKill(read)), fell((read) => [1, count(read)[1]])],
        [(read) => perhaps(!kills(read)), drain(false)],
      ),
      tidy(scope, kind),
    ),
  );
}

/** `the opponent` may be one who has withdrawn. */
export function woundAbsent(scope: Scope, kind: Kind): Piece {
  const { away, fallen, down } = kind;
  const falls = inOrder(
    increase(scope, away, -1),
    assign(scope, fallen, 1),
    assign(scope, down, 1),
  );
  return optionally(scope, falls, (read) => perhaps(read.atLeast(away, 1)));
}

export function mend(scope: Scope, kind: Kind, amount: Amount, extent: Extent): Piece {
  const { standing, away, fallen, down, canWithdraw, crowd } = kind;
  const rises = inOrder(
    changeTotal(scope, kind, (read, [least, most]) => [least, most + amount(read)[1] * crowd]),
    increase(scope, standing, () => [canWithdraw ? 0 : 1, crowd]),
    canWithdraw ? increase(scope, away, () => [0, crowd]) : NOTHING,
    assign(scope, fallen, () => [0, crowd === 1 && !canWithdraw ? 0 : 1]),
  );
  const heals = changeTotal(scope, kind, (read, [least, most]) => {
    const [[fewest, gain], [, count]] = [amount(read), among(read, standing, REACH[extent])];
    const sheet = sheetOf(scope, read, kind);
    const limit = rangeOf(read, standing)[1] * sheet[1];
    const sure = crowd === 1 && extent !== "some" && count > 0;
    return [
      sure ? Math.max(least, Math.min(least + fewest, sheet[0])) : least,
      Math.min(limit, most + gain * count),
    ];
  });
  return inOrder(
    tagged(scope, { grows: kind }),
    fork(scope, [POSSIBLY, heals], [(read) => perhaps(read.atLeast(down, 1)), rises]),
    tidy(scope, kind),
  );
}

/** Moves some of a kind out of the fight or back into it. */
export function move(scope: Scope, kind: Kind, back: boolean, extent: Extent): Piece {
  const [from, to] = back ? [kind.away, kind.standing] : [kind.standing, kind.away];
  const count = extent === "all" ? REACH.all : REACH.one;
  const moves = inOrder(
    tagged(scope, back ? { grows: kind } : { shrinks: kind }),
    changeTotal(scope, kind, (read, now) => {
      const [fewest, most] = among(read, from, count);
      const stamina: Range = [fewest, most * sheetOf(scope, read, kind)[1]];
      return noLessThan(0, (back ? plus : less)(now, stamina));
    }),
    increase(scope, to, (read) => among(read, from, count)),
    takeFrom(scope, from, () => count),
    tidy(scope, kind),
  );
  const anyNumber = inOrder(
    back ? tagged(scope, { grows: kind }) : NOTHING,
    changeTotal(scope, kind, (_, [least, most]) => (back ? [least, MAX_VALUE] : [0, most])),
    increase(scope, to, (read) => [1, rangeOf(read, from)[1]]),
    takeFrom(scope, from, () => [1, MAX_VALUE]),
    tidy(scope, kind),
  );
  return when(scope, isSet(from), extent === "some" ? optionally(scope, anyNumber) : moves);
}

/** Whether the limit on opponents may keep some from arriving. */
function isCrowded(read: Reader, { kinds, turn, firstWave }: Fight, wanted: number): boolean {
  if (kinds.reduce((sum, { crowd }) => sum + crowd, 0) <= MAX_OPPONENTS) return false;
  if (firstWave <= MAX_OPPONENTS && !read.atLeast(turn, 1)) return false;
  let present = wanted;
  for (const { crowd, standing, away, down } of kinds) {
    const isVague = (): boolean =>
      read.atLeast(standing, standing.top) || read.atLeast(away, away.top) || read.atLeast(down, 1);
    present += crowd > 2 * standing.top && !isVague() ? 2 * standing.top : crowd;
    if (present > MAX_OPPONENTS) return true;
  }
  return false;
}

export function bring(
  scope: Scope,
  fight: Fight,
  kind: Kind,
  wanted: Amount,
  most: number,
  sure: (card: string) => boolean,
): Piece {
  const { standing, away, down, seen, opponent } = kind;
  const arriving = scope.draft.vars.make(Math.min(most, standing.top), { max: most, local: true });
  const cards = [...kind.cards].map(([card, variable]) =>
    assign(scope, variable, (read) => {
      const held = opponent.cards.includes(card) ? judged(sure(card), true) : NO;
      const isFirst = [standing, away, down].every((count) => !read.atLeast(count, 1));
      return exactly(isFirst || read.value(variable) === held ? held : MAYBE);
    }),
  );
  const arrive = inOrder(
    tagged(scope, { grows: kind }),
    ...cards,
    changeTotal(scope, kind, (read, now) => {
      const [count, sheet] = [rangeOf(read, arriving), sheetOf(scope, read, kind)];
      return plus(now, [count[0] * sheet[0], count[1] * sheet[1]]);
    }),
    increase(scope, standing, (read) => rangeOf(read, arriving)),
    assign(scope, seen, 1),
  );
  return inOrder(
    loseLead(scope, kind, wanted),
    assign(scope, arriving, (read) => {
      const [least, all] = wanted(read);
      return [isCrowded(read, fight, all) ? 0 : least, all];
    }),
    when(scope, isSet(arriving), arrive),
    tagged(scope, { forgets: [arriving] }),
  );
}
