import type { Task } from "../frames.ts";
import type { Game } from "../game.ts";
import { isWithin } from "../limits.ts";
import type { Question } from "../questions.ts";
import { statementAt } from "../script.ts";
import { pushBlock } from "../stack.ts";

export function stepTable(game: Game, frame: Task): Question {
  const { dice, sides } = statementAt<"table">(game.script, frame.node);
  return { kind: "table", dice, sides };
}

export function takeRow(game: Game, frame: Task, value: number): boolean {
  const { dice, sides, rows } = statementAt<"table">(game.script, frame.node);
  if (!isWithin(value, dice, dice * sides)) return false;
  game.state.stack.pop();
  game.listener?.({ kind: "die", dice, sides, value });
  const row = rows.find(({ from, to }) => from <= value && value <= to);
  if (row) pushBlock(game, row.body, frame);
  return true;
}
