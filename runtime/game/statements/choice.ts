import type { StatementOf } from "../../../ir/statement.ts";
import type { Answer } from "../answers.ts";
import { hasBit, setBit } from "../bits.ts";
import type { ChoiceFrame, Task } from "../frames.ts";
import type { Game } from "../game.ts";
import { charge } from "../party-gold.ts";
import { withLocks, type Cost, type Question, type QuestionOf } from "../questions.ts";
import { titleOf } from "../reading.ts";
import { itemAt, known, numberNear, statementAt } from "../script.ts";
import { pushBlock } from "../stack.ts";
import { NONE } from "../state.ts";
import { costFor, offeredTo, takerOf, withNeeds } from "./terms.ts";

export function startChoice(game: Game, statement: StatementOf<"choice">, from: Task): void {
  const node = numberNear(game.script, statement, from.node);
  game.state.stack.push({ kind: "choice", node, hero: from.hero, foe: from.foe, chosen: NONE });
}

/** Runs the chosen option for a hero, who pays its price if it has one. */
export function takeOption(game: Game, frame: ChoiceFrame, hero: number): void {
  const { options, secret } = statementAt<"choice">(game.script, frame.node);
  const option = itemAt(options, frame.chosen);
  const context = { hero, foe: frame.foe };
  game.state.stack.pop();
  game.listener?.({ kind: "chose", title: titleOf(game, option, frame), secret });
  if (option.once) setBit(game.state.marks, known(game.script.markNumbers, option));
  charge(game, hero, costFor(game, option, context));
  pushBlock(game, option.body, context);
}

export function stepChoice(game: Game, frame: ChoiceFrame): Question | null {
  const { script, state } = game;
  const statement = statementAt<"choice">(script, frame.node);
  if (frame.chosen !== NONE) {
    const taker = takerOf(game, itemAt(statement.options, frame.chosen), frame);
    if (taker === null) frame.chosen = NONE;
    else if (typeof taker === "number") takeOption(game, frame, taker);
    else return taker;
    return null;
  }

  const options: { option: number; cost: Cost | null }[] = [];
  const locked: number[] = [];
  const { foe } = frame;
  statement.options.forEach((option, index) => {
    if (option.once && hasBit(state.marks, known(script.markNumbers, option))) return;
    const heroes = offeredTo(game, option, frame);
    const hero = withNeeds(game, option, heroes, foe)[0];
    if (hero !== undefined)
      options.push({ option: index, cost: costFor(game, option, { hero, foe }) });
    else if (heroes.length > 0) locked.push(index);
  });
  if (options.length > 0) return withLocks({ kind: "choice", statement, options }, locked);
  state.stack.pop();
  return null;
}

export function answerChoice(
  frame: ChoiceFrame,
  { options }: QuestionOf<"choice">,
  answer: Answer,
): boolean {
  if (answer.kind !== "choose" || !options.some(({ option }) => option === answer.option))
    return false;
  frame.chosen = answer.option;
  return true;
}
