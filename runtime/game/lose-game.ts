import type { Game } from "./game.ts";
import { MAX_VALUE } from "./limits.ts";
import { changeStamina } from "./stats.ts";

/** Ends the game in defeat because the whole party is down. */
export function loseGame(game: Game): void {
  if (game.spare) {
    for (const who of game.state.seats) changeStamina(game, who, MAX_VALUE, true);
    return game.spare();
  }
  game.state.stack.length = 0;
  game.state.ending = { result: "defeat", title: null };
  game.listener?.({ kind: "ended", result: "defeat", title: null });
}
