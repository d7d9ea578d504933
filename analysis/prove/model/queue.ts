import {
  and,
  boundsOf,
  MAYBE,
  minus,
  none,
  type Num,
  or,
  some,
  type Variable,
} from "../symbolic/expression.ts";
import {
  becomes,
  branch,
  loop,
  sequence,
  set,
  SKIP,
  type Step,
  update,
  type Way,
  when,
} from "../symbolic/steps.ts";
import { type Context, temporary } from "./context.ts";

/** Something that is due a number of times, such as a card's block for each of its holders. */
export interface Task {
  count: Num;
  step: (context: Context) => Step;
  /** Where the count is kept, if other steps add to it. */
  counter?: Variable;
}

export const MOST_COUNTED = 63;

/** Counts the tasks, makes `first`, and then runs them all in an order that the model does not know. */
export function queue(context: Context, all: readonly Task[], first: Step = SKIP): Step {
  const tasks = all.filter(({ count, counter }) => boundsOf(counter ?? count)[1] > 0);
  if (tasks.length === 0) return first;
  const inner = { ...context, depth: context.depth + 1 };
  const counted = tasks.map((task, index) => {
    const left =
      task.counter ?? temporary(context, `task ${index}`, boundsOf(task.count)[1], MOST_COUNTED);
    return { ...task, left };
  });
  const isLast = (left: Variable): Way[0] =>
    and(...counted.filter((other) => other.left !== left).map((other) => none(other.left)));
  const next = (again: Step): Step =>
    when(
      and(...counted.map(({ left }) => none(left))),
      SKIP,
      branch(
        ...counted.map(({ left, step }): Way => [
          and(some(left), or(isLast(left), MAYBE)),
          sequence(set(left, minus(left, 1)), step(inner), again),
        ]),
      ),
    );
  return sequence(
    update(counted.map(({ left, count }) => becomes(left, count))),
    first,
    loop(next),
  );
}
