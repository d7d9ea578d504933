import type { StatementOf } from "../../../ir/statement.ts";
import { abandonFrames } from "../combat/stop.ts";
import { scoreIn } from "../formulas.ts";
import type { Context, GroupFrame, TriggerFrame } from "../frames.ts";
import type { Game } from "../game.ts";
import { leaveFor } from "../scenes.ts";
import { known, statementAt } from "../script.ts";
import { runEnd } from "./end.ts";

/** Where there is nowhere to go back to, the scene starts again. */
export function targetOf({ state }: Game, { scene }: StatementOf<"go-to">): string {
  return scene ?? state.previousScene ?? state.scene;
}

/**
 * Runs a `go to` or an `end`. It waits for the other heroes of a group, as in `for each hero`, and
 * for the other `when` blocks that are due.
 */
export function jump(game: Game, statement: StatementOf<"go-to" | "end">, context: Context): void {
  const { stack, ending } = game.state;
  if (ending) return;
  const depth = stack.findLastIndex(({ kind }) => kind === "group" || kind === "trigger");
  const bottom = stack[0];
  const score = statement.kind === "end" ? scoreIn(game, context) : undefined;
  const scored = score !== undefined && { score };
  if (depth >= 0) {
    const group = stack[depth] as GroupFrame | TriggerFrame;
    if (!group.jump)
      Object.assign(group, {
        jump: { node: known(game.script.numbers, statement), ...scored },
        hero: context.hero,
        foe: context.foe,
      });
    abandonFrames(game, depth + 1);
  } else if (statement.kind === "end") {
    runEnd(game, statement, { ...context, ...scored });
  } else if (bottom?.kind === "leave" && bottom.stage !== "combat" && bottom.stage !== "stack") {
    // A card has jumped while the scene or act was ending, which must not start over.
    bottom.scene = targetOf(game, statement);
    stack.length = 1;
  } else {
    leaveFor(game, targetOf(game, statement));
  }
}

/** Ends the top frame, and makes the jump that has waited for it. */
export function finishWaiting(game: Game, frame: GroupFrame | TriggerFrame): void {
  game.state.stack.pop();
  if (!frame.jump) return;
  const statement = statementAt<"go-to" | "end">(game.script, frame.jump.node);
  jump(game, statement, { ...frame, ...frame.jump });
}
