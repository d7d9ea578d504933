// Simulated players follow the author's hints, and so find victories that a blind search does not.
import { known, type Script } from "../../../runtime/game/script.ts";
import { freshState } from "../../../runtime/game/start.ts";
import { seededChance } from "../../../runtime/odds/dice.ts";
import { isWon, playGame } from "../../simulate/play.ts";
import { POLICIES } from "../../simulate/policies/index.ts";
import { attempt, type Budget } from "../budget.ts";
import type { Start } from "./parties.ts";
import { stepsFor } from "./states.ts";

const MOST_GAMES = 300;

/** Whether a party wins any of some seeded games. */
export function winsWhenSimulated(script: Script, start: Start, budget: Budget): boolean {
  const policy = known(POLICIES, "sensible-1");
  for (let seed = 1; seed <= MOST_GAMES; seed++) {
    const game = attempt(() =>
      playGame({ script, state: freshState(script, start) }, policy, seededChance(seed), {
        beforeAnswer: (now) => budget.spend(stepsFor(now)),
      }),
    );
    if (!game || isWon(game)) return game !== null;
  }
  return false;
}
