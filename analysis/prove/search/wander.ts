import { answer } from "../../../runtime/game/answer.ts";
import type { Answer } from "../../../runtime/game/answers.ts";
import type { Game } from "../../../runtime/game/game.ts";
import { startGame } from "../../../runtime/game/start.ts";
import { below, seededChance, type Chance } from "../../../runtime/odds/dice.ts";
import type { Budget } from "../budget.ts";
import type { Inquiry } from "../inquiry.ts";
import { everyAnswer } from "./answers.ts";
import type { Found } from "./guide.ts";
import type { Start } from "./parties.ts";

const SHORTEST = 300;

/** Each game has likes of its own among the kinds of answer, so that some are wasteful and some bold. */
function whims(chance: Chance): (game: Game) => Answer | undefined {
  const likes = new Map<string, number>();
  const weight = (given: Answer, question: string): number => {
    const key = `${question} ${given.kind} ${"successes" in given && given.successes === 0}`;
    if (!likes.has(key)) likes.set(key, 4 ** below(chance, 4));
    return likes.get(key) ?? 1;
  };
  return (game) => {
    const { question } = game;
    const answers = everyAnswer(game);
    const weights = answers.map((given) =>
      weight(given, question.kind === "roll" ? question.test : question.kind),
    );
    let ticket =
      answers.length &&
      below(
        chance,
        weights.reduce((sum, one) => sum + one, 0),
      );
    return answers.find((_, index) => (ticket -= weights[index] ?? 0) < 0);
  };
}

/** Seeded games of random answers that do not end. A game that is stuck stays so, so only the end is judged. */
export function* wander(
  { script }: Inquiry,
  starts: readonly Start[],
  isStuck: (game: Game) => boolean,
  budget: Budget,
): Generator<Found> {
  const length = SHORTEST + script.nodes.length;
  for (let seed = 0; budget.left > 0; seed++) {
    const chance = seededChance(seed);
    const start = starts[Math.min(below(chance, starts.length), below(chance, starts.length))];
    if (!start) return;
    const choose = whims(chance);
    const game = startGame(script, start);
    const answers: Answer[] = [];
    for (
      let tries = 0, given = choose(game);
      given && tries < length;
      given = choose(game), tries++
    )
      if (answer(game, given)) answers.push(given);
    budget.left -= game.state.halt ? length : 1 + answers.length;
    if (isStuck(game)) yield { start, answers };
  }
}
