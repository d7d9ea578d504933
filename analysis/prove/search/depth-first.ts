import type { Answer } from "../../../runtime/game/answers.ts";
import type { Game } from "../../../runtime/game/game.ts";
import type { Budget } from "../budget.ts";
import type { Play } from "./answers.ts";
import { fork, stepsFor } from "./states.ts";

export interface Search {
  keyOf: (game: Game) => string;
  isGoal: (game: Game) => boolean;
  plays: (game: Game) => Play[];
  /** How far a game is from the goal: `Infinity` if it cannot get there, null if there is no telling. */
  distance?: ((game: Game) => number | null) | undefined;
}

interface Step {
  game: Game;
  answers: Answer[];
  distance: number;
}

const PLAYS_PER_STEP = 128;

function* stepsFrom({ game, distance }: Step, search: Search, budget: Budget): Generator<Step> {
  const later: Step[] = [];
  const plays = search.plays(game);
  // Large dice have thousands of results, which take time to list even if only one is tried.
  budget.left -= Math.floor(plays.length / PLAYS_PER_STEP);
  // Any result of an amount's dice may be the best, so all are measured first.
  const isAmount = game.question.kind === "table" && !!game.question.amount;
  for (const play of plays) {
    const next = fork(game);
    const answers = play(next);
    // A halt is dear, but may be just what is looked for, so it is paid for afterwards.
    budget.spend();
    budget.left -= stepsFor(next) - 1;
    if (answers.length === 0) continue;
    const measured = next.state.ending || next.state.halt ? -1 : (search.distance?.(next) ?? null);
    const step = { game: next, answers, distance: measured ?? distance };
    // A step that brings the goal nearer is taken at once, and so is one that cannot be measured.
    if ((step.distance < distance && !isAmount) || measured === null) yield step;
    else if (step.distance < Infinity) later.push(step);
  }
  yield* later.sort((a, b) => a.distance - b.distance);
}

/** The answers that lead to a goal, or false if the plays lead to none. */
export function depthFirst(game: Game, search: Search, budget: Budget): Answer[] | false {
  const seen = new Set<string>();
  const path: { answers: Answer[]; rest: Generator<Step> }[] = [];
  let step: Step | undefined = {
    game,
    answers: [],
    distance: search.distance?.(game) ?? Number.MAX_VALUE,
  };
  if (step.distance === Infinity) return false;
  for (;;) {
    if (!step) path.pop();
    else if (seen.size < seen.add(search.keyOf(step.game)).size) {
      path.push({ answers: step.answers, rest: stepsFrom(step, search, budget) });
      if (search.isGoal(step.game)) return path.flatMap(({ answers }) => answers);
      if (step.game.state.ending) path.pop();
    }
    const top = path.at(-1);
    if (!top) return false;
    step = top.rest.next().value;
  }
}
