import { advance } from "./advance.ts";
import type { Answer } from "./answers.ts";
import { pickTarget } from "./combat/spread.ts";
import { answerGuard } from "./combat/defence.ts";
import { answerTurn } from "./combat/heroes.ts";
import { answerHit } from "./combat/hit.ts";
import { nameOf, opponentAt } from "./combat/opponents.ts";
import type { Frame } from "./frames.ts";
import type { Game } from "./game.ts";
import { makeMove } from "./moves.ts";
import { override } from "./overrides.ts";
import type { PickQuestion } from "./questions.ts";
import { answerRoll } from "./rolls/roll.ts";
import { answerRuling } from "./rolls/ruling.ts";
import { finishReading } from "./statements/block.ts";
import { answerChoice, takeOption } from "./statements/choice.ts";
import { answerConversation, takePayer } from "./statements/conversation.ts";
import { answerNarratorAction } from "./statements/narrator-action.ts";
import { takePick } from "./statements/pick.ts";
import { answerPickSeveral } from "./statements/pick-several.ts";
import { answerShop } from "./statements/shop.ts";
import { takeDie } from "./statements/table.ts";
import { answerDraw } from "./statements/variable.ts";

function pick(game: Game, frame: Frame, question: PickQuestion, picked: number): boolean {
  const { candidates, among, random } = question;
  if (!candidates.includes(picked)) return false;
  if (random)
    game.listener?.({
      kind: "drawn",
      subject: among === "members" ? picked : nameOf(opponentAt(game.state, picked)),
    });
  if (frame.kind === "pick") takePick(game, frame, picked);
  else if (frame.kind === "choice") takeOption(game, frame, picked);
  else if (frame.kind === "payer") takePayer(game, frame, picked);
  else if (game.state.combat) pickTarget(game.state.combat, candidates, picked);
  return true;
}

function reply(game: Game, frame: Frame, given: Answer): boolean {
  const { question, state } = game;
  switch (question.kind) {
    case "roll":
      return frame.kind === "roll" && answerRoll(game, frame, question, given);
    case "turn":
      return state.combat !== null && answerTurn(game, state.combat, question, given);
    case "guard":
      return answerGuard(game, frame, question, given);
    case "damage":
      return frame.kind === "hit" && answerHit(game, frame, question, given);
    case "ruling":
      return frame.kind === "ruling" && answerRuling(game, frame, given);
    case "pick":
      return given.kind === "pick" && pick(game, frame, question, given.candidate);
    case "table":
      return given.kind === "die" && takeDie(game, frame, question, given.value);
    case "pick-several":
      return answerPickSeveral(game, frame, question, given);
    case "draw":
      return answerDraw(game, question, given);
    case "read":
      if (given.kind !== "continue" || frame.kind !== "block") return false;
      finishReading(game, frame);
      return true;
    case "choice":
      return frame.kind === "choice" && answerChoice(frame, question, given);
    case "conversation":
      return answerConversation(game, frame, question, given);
    case "shop":
      return answerShop(game, question, given);
    case "narrator-action":
      return answerNarratorAction(game, frame, given);
    case "ended":
    case "halted":
      return false;
  }
}

function apply(game: Game, given: Answer): boolean {
  switch (given.kind) {
    case "revive":
    case "use":
    case "give":
    case "improvise":
      return makeMove(game, given);
    case "mercy":
    case "set":
    case "jump":
    case "join":
    case "leave":
      return override(game, given);
    default: {
      const frame = game.state.stack.at(-1);
      return frame !== undefined && reply(game, frame, given);
    }
  }
}

/** Takes an answer and plays on to the next question. An illegal answer returns false and changes nothing. */
export function answer(game: Game, given: Answer): boolean {
  if (!apply(game, given)) return false;
  advance(game);
  return true;
}
