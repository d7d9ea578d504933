import type { Answer } from "../../../runtime/game/answers.ts";
import type { Game } from "../../../runtime/game/game.ts";
import type { Chance } from "../../../runtime/odds/dice.ts";
import { anyOf } from "../lots.ts";
import { look, pauseOf, sheetsOf } from "../sight/look.ts";
import type { Pause, Prompt, Sheets } from "../sight/prompt.ts";
import { witness, type Witness } from "../sight/witness.ts";
import { plainAnswer } from "./plain.ts";
import type { Policy } from "./policy.ts";

/** The players alone. They are never handed the game, only what the table knows of it. */
export type Players = (
  sheets: Sheets,
  chance: Chance,
) => (prompt: Prompt, pause: () => Pause) => Answer;

/** Seats players opposite a narrator who tosses a coin for each narrator action, once in a game. */
export function withNarrator(players: Players): Policy {
  return (position, chance) => {
    const ask = players(sheetsOf(position), chance);
    const seen: Witness = { fights: 0, lesson: null, watching: false };
    const declined = new Set<object>();

    const narrate = (game: Game): Answer => {
      const { question } = game;
      if (question.kind === "pick")
        return { kind: "pick", candidate: anyOf(chance, question.candidates) };
      if (question.kind !== "narrator-action") return plainAnswer(game);
      if (!declined.has(question.statement) && chance() < 0.5) return { kind: "take" };
      declined.add(question.statement);
      return { kind: "decline" };
    };
    return {
      listener: (event) => witness(position, seen, event),
      decide(game) {
        const prompt = look(game, seen);
        return prompt ? ask(prompt, () => pauseOf(game)) : narrate(game);
      },
    };
  };
}
