// `loses all`, for heroes.
import { isNamedBy } from "../../../runtime/game/cards.ts";
import {
  and,
  between,
  bit,
  boundsOf,
  ifElse,
  min,
  minus,
  none,
  not,
  or,
  some,
  type Variable,
} from "../symbolic/expression.ts";
import { becomes, sequence, set, SKIP, type Step, update } from "../symbolic/steps.ts";
import { type Context, hold, notice, temporary, trigger } from "./context.ts";
import { hooksOf } from "./facts.ts";
import type { Heroes } from "./focus.ts";
import { heroHooks, loseCard } from "./hero-cards.ts";
import type { Holding } from "./party.ts";
import { MOST_COUNTED, queue, type Task } from "./queue.ts";

/** Some heroes lose every copy that they have of an item. `lost` is set to the number of those. */
function removeItem(
  context: Context,
  { card, focus, holders, copies, lent }: Holding,
  heroes: Heroes,
  lost: Variable | undefined,
): Step {
  return hold(context, "emptied", heroes.holding(card), (emptied) => {
    const others = minus(holders, emptied);
    const left = ifElse(
      none(others),
      0,
      ifElse(none(emptied), copies, between(others, minus(copies, emptied))),
    );
    const keeps = or(not(heroes.hasFocus), none(emptied));
    return sequence(
      lost ? set(lost, copies) : SKIP,
      update([
        becomes(focus, bit(and(some(focus), some(others), keeps))),
        ...(copies === holders ? [] : [becomes(copies, left)]),
        becomes(holders, others),
      ]),
      lost ? set(lost, minus(lost, copies)) : SKIP,
      update(
        [...lent.values()].map((own) =>
          becomes(own, ifElse(none(emptied), own, 0), min(own, copies)),
        ),
      ),
    );
  });
}

/** An item's `when lost` blocks, which run once for each copy that `removeItem` counts. */
function lostTask(context: Context, { card, copies }: Holding, heroes: Heroes): Task | undefined {
  const [task] = heroHooks(card, "lost", 0);
  if (!task) return undefined;
  const counter = temporary(context, `lost ${card.id}`, boundsOf(copies)[1], MOST_COUNTED);
  if (heroes.count !== 1 || heroes.hasFocus !== true) return { ...task, counter };
  const step = (inner: Context): Step =>
    trigger({ ...inner, hero: "focus", opponent: null }, hooksOf(card, "lost"));
  return { ...task, counter, step };
}

/** Every copy goes before any `when lost` block runs. */
export function loseAll(context: Context, named: string | null, heroes: Heroes): Step {
  const holdings = [...context.builder.party.holdings.values()]
    .filter(({ card }) => isNamedBy(named, card))
    // Who the heroes are can depend on one card, so that goes last.
    .toSorted((a, b) => +(a.card === heroes.pickedBy) - +(b.card === heroes.pickedBy));
  const [first] = holdings;
  if (!first) return SKIP;
  if (first.card.kind !== "item") return loseCard(context, first, heroes);
  const tasks = holdings.map((holding) => lostTask(context, holding, heroes));
  return queue(
    context,
    tasks.filter((task) => task !== undefined),
    sequence(
      ...holdings.map((holding, at) => removeItem(context, holding, heroes, tasks[at]?.counter)),
      notice(context, ["cards"]),
    ),
  );
}
