import { exitsIn } from "../../analysis/lints/control-flow.ts";
import type { Adventure } from "../../ir/adventure.ts";
import type { Block } from "../../ir/statement.ts";
import { perAdventure } from "./per-adventure.ts";

const exitsOf = perAdventure((adventure) =>
  exitsIn({
    adventure,
    interludeBodies: new Map(adventure.interludes.map(({ id, body }) => [id, body])),
  }),
);

/** Whether every way through a block jumps or ends the game, so that nobody reads on after it. */
export function alwaysLeaves(adventure: Adventure, block: Block): boolean {
  return block.some(exitsOf(adventure));
}
