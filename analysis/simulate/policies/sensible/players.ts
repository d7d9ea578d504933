import type { Answer } from "../../../../runtime/game/answers.ts";
import type { Deed, Pause, Prompt } from "../../sight/prompt.ts";
import type { Players } from "../sighted.ts";
import { chooseDamage, chooseGuard } from "./blows.ts";
import { learn, newExperience } from "./experience.ts";
import { chooseOption, isWornOut, type Trail } from "./exploring.ts";
import { choosePick } from "./picks.ts";
import { chooseCare, chooseExperiment, needsCare } from "./resting.ts";
import { chooseExtra, chooseRoll } from "./rolls.ts";
import { choosePurchase } from "./shopping.ts";
import { planTurn } from "./turn.ts";

/** A card may promise what it does not do, so the players give up after so many moves at one pause. */
const MOST_MOVES = 16;

function isPause(prompt: Prompt): boolean {
  const { kind } = prompt;
  if (kind === "roll") return prompt.pools[0]?.target === null;
  return kind === "choice" || kind === "conversation" || kind === "shop";
}

export const sensiblePlayers: Players = (sheets, chance) => {
  const trail: Trail = new Map();
  let experience = newExperience(0);
  let blow = 0;
  let moves = 0;
  let meant: Deed | null = null;

  const moveAt = (prompt: Prompt, pause: () => Pause): Answer | null => {
    if (!isPause(prompt)) return null;
    let move = moves < MOST_MOVES && needsCare(sheets) ? chooseCare(sheets, pause()) : null;
    if (!move && moves === 0 && prompt.kind === "choice" && isWornOut(trail, prompt, 1))
      move = chooseExperiment(sheets, pause(), chance);
    moves = move ? moves + 1 : 0;
    return move;
  };

  const reply = (prompt: Prompt): Answer => {
    switch (prompt.kind) {
      case "roll":
        return chooseRoll(sheets, prompt.pools);
      case "short":
        return chooseExtra(sheets, prompt, blow);
      case "turn": {
        if (prompt.fight !== experience.fight) experience = newExperience(prompt.fight);
        learn(experience, prompt);
        const plan = planTurn(sheets, prompt, experience, chance);
        blow = plan.blow;
        return plan.answer;
      }
      case "unconscious":
        return { kind: "revive", who: prompt.who };
      case "guard":
        return chooseGuard(sheets, prompt);
      case "damage":
        return chooseDamage(sheets, prompt, blow);
      case "pick":
        return choosePick(sheets, prompt, meant, chance);
      case "choice":
        return {
          kind: "choose",
          option: chooseOption(trail, prompt, chance),
        };
      case "conversation":
        return prompt.unasked === null ? { kind: "decline" } : { kind: "ask", ask: prompt.unasked };
      case "shop":
        return choosePurchase(sheets, prompt, chance);
    }
  };

  return (prompt, pause) => {
    const answer = moveAt(prompt, pause) ?? reply(prompt);
    meant =
      answer.kind === "use"
        ? (sheets.face(answer.card).lines[answer.line]?.deeds[0] ?? null)
        : null;
    return answer;
  };
};
