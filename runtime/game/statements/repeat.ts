import { hasDice } from "../../../ir/formula.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import { isMet } from "../conditions.ts";
import { amountOf } from "../formulas.ts";
import type { Context, Task } from "../frames.ts";
import type { Game } from "../game.ts";
import { MAX_REPEATS } from "../limits.ts";
import { statementAt } from "../script.ts";
import { pushAmount, pushBlock } from "../stack.ts";

type Repeat = StatementOf<"repeat">;

/** Puts the block on the stack once for each time. */
export function repeatBlock(game: Game, { body }: Repeat, times: number, context: Context): void {
  for (let left = Math.min(times, MAX_REPEATS); left > 0; left--) pushBlock(game, body, context);
}

export function runRepeat(game: Game, statement: Repeat, context: Context): void {
  if (hasDice(statement.times)) pushAmount(game, statement, context);
  else repeatBlock(game, statement, amountOf(game, statement.times, context), context);
}

export function stepRepeatUntil(game: Game, frame: Task): null {
  const { condition, body } = statementAt<"repeat-until">(game.script, frame.node);
  if (condition && isMet(game, condition, frame)) game.state.stack.pop();
  else pushBlock(game, body, frame);
  return null;
}
