import type { Companion } from "../../../ir/cast.ts";
import { exactly, isAt, judged, rangeOf, truth, YES, perhaps } from "./graph.ts";
import type { Amount, Range, Reader, Test, Truth } from "./graph.ts";
import {
  assign,
  fork,
  increase,
  inOrder,
  NOTHING,
  optionally,
  shared,
  tagged,
  when,
  withAmount,
  type Piece,
} from "./pieces.ts";
import { noLessThan, plus } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { sizeOf, valueOf } from "./values.ts";

/** Whom a change reaches: exactly one, everyone, or any number of them. */
export type Extent = "one" | "all" | "some";

/** At least `awake` heroes have at least `floor` Stamina. With none awake, the party is down. */
interface Vigour {
  awake: number;
  floor: number;
}

const DOWN_OR_BARELY_UP: Range = [0, 1];

export function vigourOf({ draft: { vars } }: Scope, read: Reader): Vigour {
  const value = read.value(vars.vigour);
  return { awake: Math.ceil(value / vars.weakest), floor: ((value - 1) % vars.weakest) + 1 };
}

export function encode({ draft: { vars } }: Scope, awake: number, floor: number): number {
  return (awake - 1) * vars.weakest + Math.min(floor, vars.weakest);
}

export function areAwake(scope: Scope, read: Reader, heroes: number): boolean {
  return read.atLeast(scope.draft.vars.vigour, encode(scope, heroes, 1));
}

export function isDown(scope: Scope): Test {
  return shared(scope, ["down"], (read) => truth(!areAwake(scope, read, 1)));
}

export function heroIsAwake(scope: Scope, read: Reader): Truth {
  const { hero, draft } = scope;
  if (hero !== "hero") return hero ? companionIsAwake(scope, read, hero) : YES;
  if (!areAwake(scope, read, 1)) return truth(false);
  return judged(
    isAt(read, draft.vars.alert, 1) || areAwake(scope, read, sizeOf(scope, read)),
    true,
  );
}

export function companionIsAwake(scope: Scope, read: Reader, { id }: Companion): Truth {
  const { here, stamina } = scope.draft.vars.companion(id);
  return truth(read.atLeast(here, 1) && read.atLeast(stamina, 1));
}

function afterLoss(scope: Scope, read: Reader, extent: Extent, [least, most]: Range): Range {
  const { awake, floor } = vigourOf(scope, read);
  if (awake === 0) return exactly(0);
  if (floor > most) return exactly(encode(scope, awake, floor - most));
  if (extent === "one" && awake > 1) return exactly(encode(scope, awake - 1, floor));
  const isDeadly =
    least >= scope.draft.vars.strongest &&
    (extent === "all" || (extent === "one" && sizeOf(scope, read) === 1));
  return isDeadly ? exactly(0) : DOWN_OR_BARELY_UP;
}

/** `felt` says that a conscious hero, if there is one, is among those hurt. */
export function hurt(scope: Scope, extent: Extent, loss: Amount, felt: boolean): Piece {
  return withAmount(scope, loss, scope.draft.vars.blow, (amount) =>
    hurtBy(scope, extent, amount, felt),
  );
}

function hurtBy(scope: Scope, extent: Extent, amount: Amount, felt: boolean): Piece {
  const keyed = (name: string, compute: Amount): Amount =>
    shared(scope, [name, extent, amount], compute);
  const { fight, draft } = scope;
  const { vigour, alert, stamina } = draft.vars;
  const shrinks: Test = (read) =>
    truth(
      amount(read)[0] > 0 && (felt ? areAwake(scope, read, 1) : heroIsAwake(scope, read) === YES),
    );
  const canBeFelt = felt || (draft.finest && extent === "one");
  const fewerReady = (name: string, lost: (read: Reader, ready: number) => number): Piece =>
    fight
      ? assign(
          scope,
          fight.ready,
          keyed(name, (read) => {
            const ready = read.value(fight.ready);
            return exactly(ready && ready - lost(read, ready));
          }),
        )
      : NOTHING;
  const counted = inOrder(
    fewerReady("fewer ready", (read, ready) =>
      vigourOf(scope, read).floor > amount(read)[1] ? 0 : extent === "one" ? 1 : ready,
    ),
    assign(
      scope,
      vigour,
      keyed("hurt", (read) => afterLoss(scope, read, extent, amount(read))),
    ),
  );
  // It is as true to leave the one who is hurt out of the count, and often more useful.
  const alone = inOrder(
    fewerReady("one less ready", () => 1),
    increase(scope, vigour, -draft.vars.weakest),
  );
  return inOrder(
    canBeFelt ? when(scope, shrinks, tagged(scope, { shrinks: stamina })) : NOTHING,
    draft.finest ? assign(scope, draft.vars.saving, 0) : NOTHING,
    assign(scope, alert, 0),
    extent === "one"
      ? fork(scope, [null, counted], [(read) => truth(areAwake(scope, read, 2)), alone])
      : counted,
  );
}

export function heal(scope: Scope, extent: Extent, gain: Amount): Piece {
  return withAmount(scope, gain, scope.draft.vars.blow, (amount) => healBy(scope, extent, amount));
}

function healBy(scope: Scope, extent: Extent, amount: Amount): Piece {
  const { vigour, stamina } = scope.draft.vars;
  const healed: Amount = (read) => {
    const { awake, floor } = vigourOf(scope, read);
    const [least, most] = amount(read);
    if (extent === "some" || least === 0)
      return awake === 0 && most > 0 ? DOWN_OR_BARELY_UP : exactly(read.value(vigour));
    const size = sizeOf(scope, read);
    if (extent === "all" || size === 1)
      return exactly(encode(scope, size, least + (awake >= size ? floor : 0)));
    return exactly(awake === 0 ? encode(scope, 1, least) : read.value(vigour));
  };
  return inOrder(
    tagged(scope, { grows: stamina }),
    assign(scope, vigour, shared(scope, ["heal", extent, amount], healed)),
  );
}

/**
 * Goes at once to every state that a fight's blows would lead to one by one. Not bounding them by
 * the party's size adds states that no game is in, but lets all sizes share their diagrams.
 */
export function batter(scope: Scope): Piece {
  const { vigour } = scope.draft.vars;
  const any: Amount = (read) => (areAwake(scope, read, 1) ? [1, vigour.top] : exactly(0));
  return optionally(scope, assign(scope, vigour, shared(scope, ["batter"], any)));
}

/** The end of an act gives 1 Stamina to those who have none. */
export function wakeAll(scope: Scope): Piece {
  const { vigour, stamina } = scope.draft.vars;
  const woken = shared(scope, ["wake"], (read: Reader) => {
    const size = sizeOf(scope, read);
    return exactly(areAwake(scope, read, size) ? read.value(vigour) : encode(scope, size, 1));
  });
  return inOrder(tagged(scope, { grows: stamina }), assign(scope, vigour, woken));
}

/** A hero who has paid for an adrenaline boost may wake a party that is down. */
export function mayWake(scope: Scope): Piece {
  const wakes = shared(scope, ["may wake"], (read: Reader) => perhaps(!areAwake(scope, read, 1)));
  const stays = shared(scope, ["stays"], (read: Reader) => judged(areAwake(scope, read, 1), true));
  return fork(scope, [stays, NOTHING], [wakes, assign(scope, scope.draft.vars.vigour, 1)]);
}

/** A change to a companion who is here. */
export function changeCompanion(scope: Scope, companion: Companion, change: Amount): Piece {
  const { here, stamina, full } = scope.draft.vars.companion(companion.id);
  return assign(scope, stamina, (read) => {
    const now = rangeOf(read, stamina);
    if (!read.atLeast(here, 1)) return now;
    const [least, most] = plus(now, change(read));
    const limit = rangeOf(read, full);
    return [Math.min(least, limit[0]), Math.min(most, limit[1])];
  });
}

/** Sets a companion's sheet at the start of the game. */
export function seatCompanion(scope: Scope, companion: Companion): Piece {
  const { stamina, full } = scope.draft.vars.companion(companion.id);
  return inOrder(
    assign(scope, full, (read) => noLessThan(1, valueOf(scope, read, companion.stamina))),
    assign(scope, stamina, (read) => exactly(read.value(full))),
  );
}
