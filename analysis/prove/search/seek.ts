import type { Answer } from "../../../runtime/game/answers.ts";
import type { Game } from "../../../runtime/game/game.ts";
import { spend, type Budget } from "../budget.ts";
import type { Survey } from "../model/survey.ts";
import type { Play } from "./answers.ts";
import { branch, keyOf, stepsFor } from "./states.ts";

export interface Quest {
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

function* stepsFrom({ game, distance }: Step, quest: Quest, budget: Budget): Generator<Step> {
  const later: Step[] = [];
  for (const play of quest.plays(game)) {
    const next = branch(game);
    const answers = play(next);
    spend(budget, stepsFor(next));
    if (answers.length === 0) continue;
    const measured = next.state.ending || next.state.halt ? -1 : quest.distance?.(next);
    const step = { game: next, answers, distance: measured ?? distance };
    // A step that brings the goal nearer is taken at once, and so is any in the thick of a fight.
    if (step.distance < distance || measured === null || !quest.distance) yield step;
    else if (step.distance < Infinity) later.push(step);
  }
  yield* later.sort((a, b) => a.distance - b.distance);
}

/** The answers that lead to a goal, found depth first, or false if the quest's plays lead to none. */
export function seek(survey: Survey, game: Game, quest: Quest, budget: Budget): Answer[] | false {
  const seen = new Set<string>();
  const path: { answers: Answer[]; rest: Generator<Step> }[] = [];
  let step: Step | undefined = {
    game,
    answers: [],
    distance: quest.distance?.(game) ?? Number.MAX_VALUE,
  };
  for (;;) {
    if (step) {
      const key = keyOf(survey, step.game);
      if (!seen.has(key)) {
        seen.add(key);
        path.push({ answers: step.answers, rest: stepsFrom(step, quest, budget) });
        if (quest.isGoal(step.game)) return path.flatMap(({ answers }) => answers);
        if (step.game.state.ending) path.pop();
      }
    } else path.pop();
    const top = path.at(-1);
    if (!top) return false;
    step = top.rest.next().value;
  }
}
