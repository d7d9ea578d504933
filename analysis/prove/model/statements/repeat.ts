import type { StatementOf } from "../../../../ir/statement.ts";
import { MAX_REPEATS } from "../../../../runtime/game/limits.ts";
import { boundsOf, min, minus, some } from "../../symbolic/expression.ts";
import { loop, sequence, set, SKIP, type Step, when } from "../../symbolic/steps.ts";
import { type Context, run, temporary } from "../context.ts";
import { rolledAmount } from "../dice.ts";
import { truthOf } from "../values.ts";

export function repeat(context: Context, statement: StatementOf<"repeat">): Step {
  const { roll, amount } = rolledAmount(context, statement.times);
  const times = min(amount, MAX_REPEATS);
  const left = temporary(context, "repeats left", boundsOf(times)[1]);
  const once = sequence(set(left, minus(left, 1)), run(context, statement.body));
  return sequence(
    roll(),
    set(left, times),
    loop((again) => when(some(left), sequence(once, again))),
  );
}

export function repeatUntil(
  context: Context,
  { condition, body }: StatementOf<"repeat-until">,
): Step {
  const isDone = condition !== null && truthOf(context, condition);
  return loop((again) => when(isDone, SKIP, sequence(run(context, body), again)));
}
