import type { Expectation, Playtest, Step } from "../../ir/playtest.ts";
import { answer } from "../../runtime/game/answer.ts";
import type { Answer } from "../../runtime/game/answers.ts";
import type { Game } from "../../runtime/game/game.ts";
import type { Script } from "../../runtime/game/script.ts";
import { heroOf } from "../../runtime/game/seating.ts";
import { startGame, type Setup } from "../../runtime/game/start.ts";
import { answerFor } from "./answer-for.ts";
import { declineUntil } from "./run.ts";
import { stepFor } from "./step-for.ts";

/** Leaves out each `pass` that the runner would make by itself. */
function withoutNeedlessPasses(game: Game, steps: readonly Step[]): Step[] {
  const kept: Step[] = [];
  let passes = 0;
  for (const step of steps) {
    if (step.kind === "pass") passes++;
    else {
      let needed = 0;
      for (let count = 1; count <= passes; count++) {
        if (answerFor(game, step)) needed = count;
        answer(game, { kind: "decline" });
      }
      const given = answerFor(game, step);
      if (given) answer(game, given);
      kept.push(...Array.from({ length: needed }, (): Step => ({ kind: "pass" })), step);
      passes = 0;
    }
  }
  return kept;
}

export function lastExpectation({ state, question }: Game): Expectation {
  if (question.kind === "halted") return { kind: "stuck" };
  if (!state.ending) return { kind: "scene", scene: state.scene };
  const { result, title } = state.ending;
  return { kind: "ending", result: result === "neutral" ? null : result, title };
}

/**
 * The playtest that replays a game, ending with an `expect` of where it got to. Pauses for reading
 * are left out, and so is any answer that the game refuses.
 */
export function recordPlaytest(
  script: Script,
  title: string,
  setup: Setup,
  answers: readonly Answer[],
): Playtest {
  const start = (): Game => startGame(script, { ...setup, paced: false });
  const game = start();
  const steps: Step[] = [];
  for (const given of answers) {
    const step = stepFor(game, given);
    if (step && answer(game, given)) steps.push(step);
  }
  declineUntil(game, null);
  return {
    title,
    party: setup.party.map(heroOf),
    mode: setup.mode ?? "standard",
    start: setup.start ?? null,
    givens: [...(setup.givens ?? [])],
    steps: [
      ...withoutNeedlessPasses(start(), steps),
      { kind: "expect", expectation: lastExpectation(game) },
    ],
  };
}
