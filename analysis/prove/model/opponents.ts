// What can happen to the opponents of a kind.
import type { Card, Moment } from "../../../ir/card.ts";
import type { Block } from "../../../ir/statement.ts";
import { MAX_COPIES } from "../../../runtime/game/limits.ts";
import { MAX_OPPONENTS } from "../../../runtime/game/limits.ts";
import {
  above,
  and,
  atLeast,
  between,
  bit,
  ifElse,
  max,
  MAYBE,
  min,
  minus,
  none,
  not,
  type Num,
  operation,
  or,
  plus,
  some,
  times,
  type Truth,
} from "../symbolic/expression.ts";
import {
  becomes,
  sequence,
  set,
  SKIP,
  type Step,
  update,
  type Way,
  when,
} from "../symbolic/steps.ts";
import { type Context, hold, temporary, trigger } from "./context.ts";
import { rolledAmount } from "./dice.ts";
import { hooksOf } from "./facts.ts";
import {
  focusIs,
  type Kind,
  NOT_REMOVED,
  restIn,
  someOfRest,
  type Status,
  STATUSES,
  statusValue,
} from "./kinds.ts";
import { refocus } from "./focus.ts";
import type { Task } from "./queue.ts";
import { fullStamina, restHolds } from "./values.ts";

/** Where a change takes an opponent from each status. The others stay. */
export type Transition = Partial<Record<Status, Status>>;

export const WITHDRAW: Transition = { standing: "withdrawn", down: "withdrawn down" };
export const RETURN: Transition = { withdrawn: "standing", "withdrawn down": "down" };
export const REMOVE: Transition = Object.fromEntries(
  NOT_REMOVED.map((status) => [status, "removed"]),
);
const WAKE: Transition = { down: "standing", "withdrawn down": "withdrawn" };
const fallOf = ({ sheet }: Kind): Transition =>
  sheet.horde
    ? { standing: "removed", withdrawn: "removed" }
    : { standing: "down", withdrawn: "withdrawn down" };

export function moveFocus(kind: Kind, transition: Transition): Step {
  const { focusStatus, focusStamina } = kind;
  const moved = STATUSES.reduce<Num>((others, from) => {
    const to = transition[from];
    return to ? ifElse(focusIs(kind, from), statusValue(to), others) : others;
  }, focusStatus);
  return update([
    becomes(focusStatus, moved),
    becomes(focusStamina, ifElse(focusIs(kind, "removed"), 0, focusStamina)),
  ]);
}

function recount({ rest }: Kind, from: Status, to: Status | undefined, count: Num): Step {
  return to
    ? update([
        becomes(rest[to], plus(rest[to], count)),
        becomes(rest[from], minus(rest[from], count)),
      ])
    : SKIP;
}

/** Moves so many of the rest who have a status. */
export function moveRest(
  context: Context,
  kind: Kind,
  from: Status,
  count: Num,
  { [from]: to }: Transition,
): Step {
  if (!to) return SKIP;
  const { restStamina, rest } = kind;
  const full = fullStamina(context, kind);
  if (count === rest[from] && to !== "standing")
    return update([
      becomes(rest[to], plus(rest[to], count)),
      becomes(rest[from], 0),
      ...(from === "standing" ? [becomes(restStamina, 0)] : []),
    ]);
  return hold(context, "moved", count, (moved) => {
    const [least, most] =
      from === "standing"
        ? [
            max(rest.standing, minus(restStamina, times(moved, full))),
            min(times(rest.standing, full), minus(restStamina, moved)),
          ]
        : [plus(restStamina, moved), plus(restStamina, times(moved, full))];
    return sequence(
      recount(kind, from, to, moved),
      [from, to].includes("standing") ? set(restStamina, least, most) : SKIP,
    );
  });
}

export function changeFocusStamina(context: Context, kind: Kind, sign: 1 | -1, amount: Num): Step {
  const { focusStamina } = kind;
  const changed =
    sign < 0
      ? minus(focusStamina, amount)
      : min(plus(focusStamina, amount), max(focusStamina, fullStamina(context, kind)));
  const follow =
    sign < 0
      ? when(none(focusStamina), moveFocus(kind, fallOf(kind)))
      : when(some(focusStamina), moveFocus(kind, WAKE));
  return when(focusIs(kind, ...NOT_REMOVED), sequence(set(focusStamina, changed), follow));
}

/** Changes the Stamina of so many of the rest who have a status. */
export function changeRestStamina(
  context: Context,
  kind: Kind,
  status: Status,
  many: Num,
  sign: 1 | -1,
  amount: Num,
): Step {
  const { restStamina, rest } = kind;
  const full = fullStamina(context, kind);
  const gain = (count: Num, change: Num): Step => {
    if (status === "standing")
      return set(
        restStamina,
        restStamina,
        min(plus(restStamina, times(count, change)), times(rest.standing, full)),
      );
    const woken =
      status === "down"
        ? set(restStamina, plus(restStamina, times(count, min(change, full))))
        : SKIP;
    return sequence(woken, recount(kind, status, WAKE[status], count));
  };
  const lose = (count: Num, change: Num): Step => {
    const least = ifElse(atLeast(change, full), count, 0);
    const fall = (falls: Num): Step =>
      hold(context, "felled", falls, (felled) =>
        recount(kind, status, fallOf(kind)[status], felled),
      );
    if (status !== "standing" || restStamina.top === 0) return fall(between(least, count));
    const smallest = ifElse(above(rest.standing, 1), count, times(count, change));
    return sequence(
      set(
        restStamina,
        minus(restStamina, times(count, change)),
        max(0, minus(restStamina, smallest)),
      ),
      fall(
        between(
          max(least, minus(rest.standing, restStamina)),
          min(count, minus(rest.standing, operation("/", restStamina, full))),
        ),
      ),
    );
  };
  return hold(context, "affected", many, (count) =>
    hold(context, "change", min(amount, kind.stamina[1]), (change) =>
      when(and(some(count), some(change)), (sign > 0 ? gain : lose)(count, change)),
    ),
  );
}

/** The focus moves to one of the rest who stand, of whom there must be one. */
export function refocusOpponent(context: Context, kind: Kind): Step {
  const { focusStatus, focusStamina, rest, restStamina } = kind;
  const full = fullStamina(context, kind);
  const others = minus(rest.standing, 1);
  const stamina =
    restStamina.top === 0
      ? between(1, full)
      : between(
          max(1, minus(restStamina, times(others, full))),
          min(full, minus(restStamina, others)),
        );
  const holds = temporary(context, "next holds", 1);
  const cards = [...kind.changing].flatMap(([card, { focus, someHold, someLack }]) => {
    const [anyOther, stays] = [
      above(restIn(kind, ...NOT_REMOVED), 1),
      focusIs(kind, ...NOT_REMOVED),
    ];
    return [
      becomes(holds, bit(restHolds(kind, card))),
      becomes(someHold, bit(or(and(anyOther, some(someHold)), and(stays, some(focus))))),
      becomes(someLack, bit(or(and(anyOther, some(someLack)), and(stays, none(focus))))),
      becomes(focus, holds),
    ];
  });
  return hold(context, "next stamina", stamina, (next) =>
    update([
      ...cards,
      becomes(
        restStamina,
        plus(minus(restStamina, next), ifElse(focusIs(kind, "standing"), focusStamina, 0)),
      ),
      ...STATUSES.map((status) =>
        becomes(
          rest[status],
          plus(status === "standing" ? others : rest[status], bit(focusIs(kind, status))),
        ),
      ),
      becomes(focusStatus, statusValue("standing")),
      becomes(focusStamina, next),
    ]),
  );
}

/** The ways in which the table gets the focus on a standing opponent of a kind. */
export function aimAt(context: Context, kind: Kind): Way[] {
  return [
    [focusIs(kind, "standing"), SKIP],
    [someOfRest(kind, "standing"), refocusOpponent(context, kind)],
  ];
}

export function arrive(context: Context, kind: Kind, amount: Num, kinds: readonly Kind[]): Step {
  const { sheet, focusStatus, focusStamina, rest, restStamina, focusUnvisited, restUnvisited } =
    kind;
  const present = (one: Kind): Num =>
    plus(bit(focusIs(one, ...NOT_REMOVED)), restIn(one, ...NOT_REMOVED));
  const room = min(amount, minus(MAX_OPPONENTS, present(kind)));
  const share = Math.floor(MAX_OPPONENTS / kinds.length);
  const isCrowded =
    kinds.length > 1 &&
    or(...kinds.map((one) => above(plus(present(one), one === kind ? amount : 0), share)));
  const stamina = rolledAmount({ ...context, hero: null, opponent: null }, sheet.stamina);
  const isInnate = ({ id }: Card): boolean => sheet.cards.includes(id);
  const toRest = (count: Num, full: Num): Step =>
    update([
      becomes(rest.standing, plus(rest.standing, count)),
      becomes(restStamina, plus(restStamina, times(count, full))),
      becomes(restUnvisited, plus(restUnvisited, count)),
      ...[...kind.changing].map(([card, { someHold, someLack }]) => {
        const own = isInnate(card) ? someHold : someLack;
        return becomes(own, max(own, bit(some(count))));
      }),
    ]);
  const toFocus = (full: Num): Step =>
    update([
      becomes(focusStatus, statusValue("standing")),
      becomes(focusStamina, full),
      becomes(focusUnvisited, 1),
      ...[...kind.changing].map(([card, { focus }]) => becomes(focus, +isInnate(card))),
    ]);
  return hold(context, "arrivals", ifElse(isCrowded, between(0, room), room), (count) =>
    sequence(
      stamina.roll(some(count)),
      hold(context, "full", max(1, stamina.amount), (full) =>
        when(
          some(count),
          when(
            none(focusStatus),
            sequence(toFocus(full), toRest(minus(count, 1), full)),
            toRest(count, full),
          ),
        ),
      ),
    ),
  );
}

/** Nobody of the kinds has appeared. */
export function clearOpponents(kinds: Iterable<Kind>): Step {
  return update(
    [...kinds].flatMap(({ variables }) => [...variables].map((variable) => becomes(variable, 0))),
  );
}

/** Blocks that run so many times, for the opponent in focus or for some of the rest. */
export function opponentTask(
  kind: Kind,
  isFocus: boolean,
  count: Num,
  blocks: readonly Block[],
  keepsHero = false,
): Task[] {
  const step = (context: Context): Step => {
    const inner: Context = {
      ...context,
      hero: keepsHero ? context.hero : null,
      opponent: { kind, isFocus },
    };
    return sequence(
      trigger(inner, blocks),
      context.hero === "focus" && !keepsHero ? refocus(context) : SKIP,
    );
  };
  return blocks.length > 0 ? [{ count, step }] : [];
}

/** Which opponents of a kind something happens to. */
export interface Reach {
  focus: Truth;
  /** How many of the rest. */
  rest: Num;
  /** It is all of the rest who are not removed. */
  isAll: Truth;
  /** They lose every copy, and not one each. */
  isEveryCopy?: boolean;
}

/** Gives or takes a card. It returns the change, and the blocks that it sets off. */
export function changeCard(
  kind: Kind,
  card: Card,
  moment: Moment & ("gained" | "lost"),
  reach: Reach,
): [Step, Task[]] {
  const changing = kind.changing.get(card);
  if (!changing) return [SKIP, []];
  const { focus, someHold, someLack } = changing;
  const isItem = card.kind === "item";
  const [grows, shrinks] = moment === "gained" ? [someHold, someLack] : [someLack, someHold];
  // An opponent may have another copy of an item.
  const isSure: Truth = moment === "gained" || !isItem || reach.isEveryCopy === true || MAYBE;
  const change = update([
    becomes(focus, ifElse(and(reach.focus, isSure), +(moment === "gained"), focus)),
    becomes(grows, max(grows, bit(some(reach.rest)))),
    becomes(shrinks, bit(and(some(shrinks), not(and(reach.isAll, isSure === true))))),
  ]);
  const blocks = hooksOf(card, moment);
  const isNew = moment === "lost" ? some(focus) : isItem || none(focus);
  const forCopies = (holders: Num): Num =>
    isItem && reach.isEveryCopy ? ifElse(some(holders), between(1, MAX_COPIES), 0) : holders;
  return [
    change,
    [
      ...opponentTask(kind, true, forCopies(bit(and(reach.focus, isNew))), blocks),
      ...opponentTask(kind, false, forCopies(between(0, reach.rest)), blocks),
    ],
  ];
}

/** The cards that opponents lose at the end of a turn, or that a hit may use up. */
export function expireOnOpponents(kinds: readonly Kind[], until: "turn" | "used"): [Step, Task[]] {
  const changes = kinds.flatMap((kind) =>
    [...kind.sources].flatMap(([card, durations]) => {
      if (!durations.has(until) && !(until === "used" && card.kind === "item")) return [];
      const isSure = until === "turn" && durations.size === 1;
      const reach = {
        focus: and(focusIs(kind, ...NOT_REMOVED), isSure || MAYBE),
        rest: restIn(kind, ...NOT_REMOVED),
        isAll: isSure,
      };
      return [changeCard(kind, card, "lost", reach)];
    }),
  );
  return [sequence(...changes.map(([change]) => change)), changes.flatMap(([, tasks]) => tasks)];
}
