import type { Block } from "../../ir/statement.ts";
import type { BlockFrame, Context, Frame, PlainFrame, Task } from "./frames.ts";
import type { Game, Position } from "./game.ts";
import { blockAt, known, numberNear } from "./script.ts";
import { NONE } from "./state.ts";

export const NOBODY: Context = { hero: NONE, foe: NONE };

export function taskOf({ script }: Position, node: object, { hero, foe }: Context): Task {
  return { node: known(script.numbers, node), hero, foe };
}

/** Makes a block the next thing to run. `near` is a guess at its number. */
export function pushBlock(
  game: Game,
  block: Block,
  { hero, foe, score }: Context & Pick<Task, "score">,
  repeat = false,
  near = game.state.stack.at(-1)?.node ?? 0,
): void {
  game.trace?.(block);
  if (block.length === 0) return;
  const node = numberNear(game.script, block, near);
  const frame: BlockFrame = { kind: "block", node, hero, foe, next: 0, repeat };
  game.state.stack.push(score === undefined ? frame : { ...frame, score });
}

/** Makes blocks the next things to run, in the order given. */
export function pushTasks(game: Game, tasks: readonly Task[]): void {
  for (let index = tasks.length - 1; index >= 0; index--) {
    const task = tasks[index] as Task;
    pushBlock(game, blockAt(game.script, task.node), task, false, task.node);
  }
}

export function pushPlainFrame(
  game: Game,
  kind: PlainFrame["kind"],
  node: object | null,
  { hero, foe }: Context,
): void {
  game.state.stack.push({ kind, node: node ? known(game.script.numbers, node) : NONE, hero, foe });
}

/** Has the dice of a line's amount asked for, before it takes effect. */
export function pushAmount(
  game: Game,
  line: object,
  context: Context,
  targets: readonly number[] = [],
): void {
  game.state.stack.push({
    kind: "amount",
    ...taskOf(game, line, context),
    targets: [...targets],
    values: [],
  });
}

/** Whether a frame is a roll, a choice or an amount that has been begun, and has yet to take effect. */
export function awaitsEffect(frame: Frame): boolean {
  switch (frame.kind) {
    case "amount":
    case "ruling":
    case "payer":
      return true;
    case "roll":
      return frame.started;
    case "choice":
      return frame.chosen !== NONE;
    default:
      return false;
  }
}
