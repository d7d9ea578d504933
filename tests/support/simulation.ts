import { playBatch } from "../../analysis/simulate/batch.ts";
import { findingsOf } from "../../analysis/simulate/findings.ts";
import { loadScript } from "../../runtime/game/script.ts";
import { compileSource, sourceWith } from "./scripts.ts";

/** Plays a script made by `sourceWith`, or a compiled adventure, and gives the findings with the win rate. */
export function simulate(declarations, options = {}) {
  const script = loadScript(
    typeof declarations === "string" ? compileSource(sourceWith(declarations)) : declarations,
  );
  const series = {
    party: ["ann", "ben"],
    mode: "standard",
    policy: "sensible-1",
    seed: 1,
    games: 200,
    ...options,
  };
  const played = { series, tally: playBatch(script, { ...series, first: 0 }) };
  const findings = findingsOf(script, [played]);
  return { ...findings, rate: findings.wins / findings.games, script, played };
}
