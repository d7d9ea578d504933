import type { Adventure } from "../../ir/adventure.ts";
import type { Playtest } from "../../ir/playtest.ts";
import type { Game } from "../../runtime/game/game.ts";
import { loadScript } from "../../runtime/game/script.ts";
import type { Analysis } from "./analysis.ts";
import type { Budget } from "./budget.ts";
import { followsScript } from "./follows-script.ts";
import { PRECISIONS } from "./model/precision.ts";
import { Prover } from "./prover.ts";
import { everyAnswer, giving } from "./search/answers.ts";
import { depthFirst, type Search } from "./search/depth-first.ts";

/** The share of the usual steps that one question may take. */
const SHARE = 1 / 2;

/**
 * Whether no play leads from a game to a written ending, or null if that cannot be told. It tries
 * every answer, until the models can tell.
 */
export function isStuck(
  prover: Prover,
  game: Game,
  budget: Budget,
  analyses: Analysis[] = prover.analyses,
): boolean | null {
  if (game.state.halt) return true;
  const isSure = (from: Game): boolean =>
    analyses.some(
      (analysis) =>
        analysis.unsureOfEnding && analysis.mayBeIn(from, analysis.unsureOfEnding) === false,
    );
  const search: Search = {
    keyOf: prover.keyOf,
    isGoal: (from) => from.state.ending !== null || isSure(from),
    plays: (from) => everyAnswer(from).map(giving),
    distance: (from) =>
      analyses.reduce<number | null>(
        (last, { toEnding }) => (last === Infinity || !toEnding ? last : toEnding.distance(from)),
        null,
      ),
  };
  const spared = { ...game, listener: undefined, trace: undefined, spare: () => undefined };
  const way = budget.allow(prover.budget("concrete", SHARE).left, (part) =>
    depthFirst(spared, search, part),
  );
  return way === null ? null : way === false;
}

/** Decides `expect stuck` for the playtests of an adventure. It does no work until it is asked. */
export function stuckJudge(adventure: Adventure): (game: Game, playtest: Playtest) => boolean {
  let prover: Prover | undefined;
  return (game, playtest) => {
    prover ??= new Prover(loadScript(adventure));
    if (!followsScript(adventure, playtest))
      return isStuck(prover, game, prover.budget("concrete"), []) ?? false;
    for (const precision of PRECISIONS) {
      prover.analysis(precision);
      const verdict = isStuck(prover, game, prover.budget("concrete"));
      if (verdict !== null) return verdict;
    }
    return false;
  };
}
