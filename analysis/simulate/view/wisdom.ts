import type { Wisdom } from "../../../ir/statement.ts";
import { isMet } from "../../../runtime/game/conditions.ts";
import type { Context } from "../../../runtime/game/frames.ts";
import type { Position } from "../../../runtime/game/game.ts";
import type { Hints } from "./types.ts";

export function hintsOf(position: Position, { unwise, unless }: Wisdom, context: Context): Hints {
  const clued = unless !== undefined && isMet(position, unless, context);
  return { unwise: unwise === true && !clued, clued };
}
