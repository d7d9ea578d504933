import type { Ask } from "../../../ir/statement.ts";
import type { Answer } from "../answers.ts";
import { hasBit, setBit } from "../bits.ts";
import { isMet } from "../conditions.ts";
import type { PayerFrame, Task } from "../frames.ts";
import type { Game } from "../game.ts";
import { charge } from "../party-gold.ts";
import { withLocks, type Question, type QuestionOf } from "../questions.ts";
import { titleOf } from "../reading.ts";
import { itemAt, known, statementAt } from "../script.ts";
import { pushBlock } from "../stack.ts";
import { costFor, hasPayer, offeredTo, takerOf, withNeeds } from "./terms.ts";

function closeConversation(game: Game, frame: Task): void {
  game.state.stack.pop();
  pushBlock(game, statementAt<"conversation">(game.script, frame.node).closing, frame);
}

const askAt = ({ script }: Game, { node }: Task, index: number): Ask =>
  itemAt(statementAt<"conversation">(script, node).asks, index);

/** Answers a question for a hero, who pays its price if it has one. */
function askQuestion(game: Game, frame: Task, ask: Ask, hero: number): void {
  const mark = known(game.script.markNumbers, ask);
  const context = { hero, foe: frame.foe };
  game.listener?.({ kind: "asked", title: titleOf(game, ask, frame) });
  charge(game, hero, costFor(game, ask, context));
  pushBlock(game, ask.body, context, !ask.everyTime && hasBit(game.state.marks, mark));
  setBit(game.state.marks, mark);
}

export function takePayer(game: Game, frame: PayerFrame, hero: number): void {
  game.state.stack.pop();
  askQuestion(game, frame, askAt(game, frame, frame.ask), hero);
}

export function stepPayer(game: Game, frame: PayerFrame): Question | null {
  const taker = takerOf(game, askAt(game, frame, frame.ask), frame);
  if (taker === null) game.state.stack.pop();
  else if (typeof taker === "number") takePayer(game, frame, taker);
  else return taker;
  return null;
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
    const heroes = offeredTo(game, ask, frame);
    if (heroes.length === 0) return;
    const asked = hasBit(game.state.marks, known(game.script.markNumbers, ask));
    if (asked && ask.once) return;
    const { foe } = frame;
    const hero = withNeeds(game, ask, heroes, foe)[0];
    if (hero === undefined) return void locked.push(index);
    const cost = costFor(game, ask, { hero, foe });
    asks.push({ ask: index, asked, ...(cost && { cost }) });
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
  else if (answer.kind === "ask" && asks.some(({ ask }) => ask === answer.ask)) {
    const { node, hero, foe } = frame;
    const ask = askAt(game, frame, answer.ask);
    if (hasPayer(ask)) game.state.stack.push({ kind: "payer", node, hero, foe, ask: answer.ask });
    else askQuestion(game, frame, ask, hero);
  } else return false;
  return true;
}
