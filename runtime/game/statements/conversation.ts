import type { Answer } from "../answers.ts";
import { hasBit, setBit } from "../bits.ts";
import { isMet } from "../conditions.ts";
import type { Task } from "../frames.ts";
import type { Game } from "../game.ts";
import { withLocks, type Question, type QuestionOf } from "../questions.ts";
import { titleOf } from "../reading.ts";
import { itemAt, known, statementAt } from "../script.ts";
import { pushBlock } from "../stack.ts";

function closeConversation(game: Game, frame: Task): void {
  game.state.stack.pop();
  pushBlock(game, statementAt<"conversation">(game.script, frame.node).closing, frame);
}

function askQuestion(game: Game, frame: Task, index: number): void {
  const ask = itemAt(statementAt<"conversation">(game.script, frame.node).asks, index);
  const mark = known(game.script.markNumbers, ask);
  game.listener?.({ kind: "asked", title: titleOf(game, ask, frame) });
  pushBlock(game, ask.body, frame, !ask.everyTime && hasBit(game.state.marks, mark));
  setBit(game.state.marks, mark);
}

export function stepConversation(game: Game, frame: Task): Question | null {
  const statement = statementAt<"conversation">(game.script, frame.node);
  const ending = statement.endings?.find(({ condition }) => isMet(game, condition, frame));
  if (ending) {
    closeConversation(game, frame);
    pushBlock(game, ending.body, frame);
    return null;
  }
  const asks: QuestionOf<"conversation">["asks"] = [];
  const locked: number[] = [];
  statement.asks.forEach((ask, index) => {
    if (!isMet(game, ask.condition, frame)) return;
    const asked = hasBit(game.state.marks, known(game.script.markNumbers, ask));
    if (asked && ask.once) return;
    if (isMet(game, ask.needs, frame)) asks.push({ ask: index, asked });
    else locked.push(index);
  });
  if (asks.length > 0) return withLocks({ kind: "conversation", statement, asks }, locked);
  closeConversation(game, frame);
  return null;
}

export function answerConversation(
  game: Game,
  frame: Task,
  { asks }: QuestionOf<"conversation">,
  answer: Answer,
): boolean {
  if (answer.kind === "decline") closeConversation(game, frame);
  else if (answer.kind === "ask" && asks.some(({ ask }) => ask === answer.ask))
    askQuestion(game, frame, answer.ask);
  else return false;
  return true;
}
