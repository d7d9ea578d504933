import type { Card } from "../../../../ir/card.ts";
import type { Effect, OpponentSet } from "../../../../ir/effect.ts";
import type { StatementOf } from "../../../../ir/statement.ts";
import { isNamedBy } from "../../../../runtime/game/cards.ts";
import { MAX_VALUE } from "../../../../runtime/game/limits.ts";
import { known } from "../../../../runtime/game/script.ts";
import {
  and,
  atLeast,
  bit,
  ifElse,
  not,
  type Num,
  or,
  perhaps,
  plus,
  some,
  type Truth,
} from "../../symbolic/expression.ts";
import {
  branch,
  sequence,
  set,
  shortcut,
  SKIP,
  type Step,
  type Way,
  when,
} from "../../symbolic/steps.ts";
import { type Context, hold } from "../context.ts";
import { rolledAmount } from "../dice.ts";
import {
  focusIs,
  type Kind,
  NOT_REMOVED,
  PRESENT,
  restIn,
  someOfRest,
  type Status,
} from "../kinds.ts";
import { pause } from "../moves.ts";
import {
  changeCard,
  changeFocusStamina,
  changeRestStamina,
  moveFocus,
  moveRest,
  refocusOpponent,
  REMOVE,
  RETURN,
  WITHDRAW,
} from "../opponents.ts";
import { queue, type Task } from "../queue.ts";
import { focusHolds, named, restHolds } from "../values.ts";
import { isRandom } from "./hero-effect.ts";

/** Some opponents of a kind: the one in focus, and so many of the rest with each status. */
interface Targets {
  kind: Kind;
  focus: Truth;
  rest: [Status, Num][];
  /** They are all of the rest who are not removed. */
  isAll: Truth;
}

function affect(
  context: Context,
  { kind, focus, rest, isAll }: Targets,
  effect: Effect,
  amount: Num,
): [Step, Task[]] {
  const both = (
    onFocus: Step,
    onRest: (status: Status, count: Num) => Step,
    order = rest,
  ): [Step, Task[]] => [
    sequence(when(focus, onFocus), ...order.map(([status, count]) => onRest(status, count))),
    [],
  ];
  const changeStamina = (sign: 1 | -1, change: Num): [Step, Task[]] =>
    both(
      changeFocusStamina(context, kind, sign, change),
      (status, count) => changeRestStamina(context, kind, status, count, sign, change),
      rest.filter(([status]) => sign > 0 || !status.endsWith("down")),
    );
  switch (effect.kind) {
    case "heal":
      return changeStamina(1, MAX_VALUE);
    case "gain":
    case "lose":
      return effect.stat === "stamina"
        ? changeStamina(effect.kind === "gain" ? 1 : -1, amount)
        : [SKIP, []];
    case "gain-card":
    case "lose-card": {
      const reach = { focus, rest: plus(0, ...rest.map(([, count]) => count)), isAll };
      return changeCard(
        kind,
        known(context.builder.script.cards, effect.card),
        effect.kind === "gain-card" ? "gained" : "lost",
        reach,
      );
    }
    case "lose-all": {
      const reach = { focus, rest: plus(0, ...rest.map(([, count]) => count)), isAll };
      const changes = [...kind.changing.keys()]
        .filter((card) => isNamedBy(effect.card, card))
        .map((card) => changeCard(kind, card, "lost", { ...reach, isEveryCopy: true }));
      return [sequence(...changes.map(([step]) => step)), changes.flatMap(([, tasks]) => tasks)];
    }
    case "lose-action":
      return [set(kind.mayBeStunned, 1), []];
    case "withdraw":
    case "return":
    case "defeat": {
      const transition = { withdraw: WITHDRAW, return: RETURN, defeat: REMOVE }[effect.kind];
      return both(moveFocus(kind, transition), (status, count) =>
        moveRest(context, kind, status, count, transition),
      );
    }
    case "gain-skill":
    case "lose-skill":
    case "receive-card":
    case "join":
    case "leave":
      return [SKIP, []];
  }
}

function apply(context: Context, targets: Targets[], effect: Effect): Step {
  const { roll, amount } = rolledAmount(context, "amount" in effect ? effect.amount : 0);
  const isAny = or(
    ...targets.flatMap(({ focus, rest }) => [focus, ...rest.map(([, count]) => some(count))]),
  );
  return sequence(
    roll(isAny),
    hold(context, "amount", amount, (fixed) => {
      const changes = targets.map((some) => affect(context, some, effect, fixed));
      return queue(
        context,
        changes.flatMap(([, tasks]) => tasks),
        sequence(...changes.map(([change]) => change)),
      );
    }),
  );
}

function statusesFor(effect: Effect | null, each: boolean): readonly Status[] {
  if (effect?.kind === "return") return ["withdrawn", "withdrawn down"];
  return each && effect?.kind === "gain-card" ? NOT_REMOVED : PRESENT;
}

function candidates(
  context: Context,
  { opponent, filter }: OpponentSet,
  statuses: readonly Status[],
): Targets[] {
  const card = filter && known(context.builder.script.cards, filter.card);
  const matches = (holds: (kind: Kind, card: Card) => Truth, kind: Kind): Truth =>
    !card || (filter.held ? holds(kind, card) : not(holds(kind, card)));
  return named(context.combat?.kinds ?? [], opponent).map((kind) => ({
    kind,
    focus: and(focusIs(kind, ...statuses), matches(focusHolds, kind)),
    rest: statuses.map((status) => [
      status,
      ifElse(matches(restHolds, kind), kind.rest[status], 0),
    ]),
    isAll: and(
      matches(restHolds, kind),
      not(someOfRest(kind, ...NOT_REMOVED.filter((status) => !statuses.includes(status)))),
    ),
  }));
}

const oneOfRest = (kind: Kind, status: Status): Targets => ({
  kind,
  focus: false,
  rest: [[status, 1]],
  isAll: not(atLeast(restIn(kind, ...NOT_REMOVED), 2)),
});
const onlyFocus = (kind: Kind): Targets => ({
  kind,
  focus: focusIs(kind, ...NOT_REMOVED),
  rest: [],
  isAll: false,
});

/** The table picks an opponent. The body is given the status of one of the rest, or null for the focus. */
export function pickOpponent(
  context: Context,
  site: StatementOf<"effect" | "pick">,
  set: OpponentSet,
  effect: Effect | null,
  body: (kind: Kind, status: Status | null) => Step,
): Step {
  const all = candidates(context, set, statusesFor(effect, false));
  const ways = all.flatMap(({ kind, focus, rest }): Way[] => [
    [focus, body(kind, null)],
    ...rest.map(([status, count]): Way => [some(count), body(kind, status)]),
  ]);
  // The focus is free to move unless a block is about the opponent who has it.
  const aims = all.map(({ kind }) =>
    shortcut(!context.opponent && someOfRest(kind, "standing"), refocusOpponent(context, kind)),
  );
  const count = plus(
    0,
    ...all.flatMap(({ focus, rest }) => [bit(focus), ...rest.map(([, some]) => some)]),
  );
  return sequence(
    pause(context, site, atLeast(count, 2), isRandom(site)),
    branch([true, SKIP], ...aims),
    branch(...ways, [not(or(...ways.map(([guard]) => guard))), SKIP]),
  );
}

export function opponentEffect(context: Context, statement: StatementOf<"effect">): Step {
  const { who, effect } = statement;
  const onOne = (kind: Kind, status: Status | null): Step =>
    apply(context, [status ? oneOfRest(kind, status) : onlyFocus(kind)], effect);
  if ("of" in who && who.of.kind === "opponents") {
    if (who.kind !== "each") return pickOpponent(context, statement, who.of, effect, onOne);
    return apply(context, candidates(context, who.of, statusesFor(effect, true)), effect);
  }
  if (!context.combat || !context.opponent) return SKIP;
  const { kind, isFocus } = context.opponent;
  if (isFocus) return onOne(kind, null);
  // Which of the rest `the opponent` is, the model does not know.
  return branch(
    ...NOT_REMOVED.map((status): Way => [perhaps(someOfRest(kind, status)), onOne(kind, status)]),
    [perhaps(someOfRest(kind, "removed")), SKIP],
  );
}
