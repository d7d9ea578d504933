import type { Passage } from "../../../ir/prose.ts";
import type { Block, Statement, StatementOf } from "../../../ir/statement.ts";
import { setBit } from "../bits.ts";
import { bringFoes, startCombat } from "../combat/bounds.ts";
import { activeCombat } from "../combat/foes.ts";
import { isMet } from "../conditions.ts";
import { amountOf } from "../formulas.ts";
import type { BlockFrame, Context } from "../frames.ts";
import type { Game } from "../game.ts";
import { jump } from "../journey.ts";
import { clamp } from "../limits.ts";
import { heroesIn } from "../party.ts";
import type { Question } from "../questions.ts";
import { readingOf } from "../reading.ts";
import { startChallenge } from "../rolls/challenge.ts";
import { blockAt, itemAt, known, numberNear } from "../script.ts";
import { pushBlock, pushPlain, taskOf } from "../stack.ts";
import { NONE } from "../state.ts";
import { runEffect } from "./effect.ts";

export function setCounter(game: Game, counter: string, value: number): void {
  const { script, state } = game;
  const index = known(script.counters, counter);
  const bounded = clamp(value, 0, itemAt(script.adventure.counters, index).max);
  state.counters[index] = bounded;
  setBit(state.changedCounters, index);
  game.listener?.({ kind: "counter", counter, value: bounded });
}

function changeCounter(
  game: Game,
  { counter, change, amount }: StatementOf<"counter">,
  context: Context,
): void {
  const before =
    change === "set" ? 0 : itemAt(game.state.counters, known(game.script.counters, counter));
  setCounter(
    game,
    counter,
    before + (change === "take" ? -1 : 1) * amountOf(game, amount, context),
  );
}

function branchOf(game: Game, statement: StatementOf<"if">, context: Context): Block {
  for (const { condition, body } of statement.branches)
    if (isMet(game, condition, context)) return body;
  return statement.otherwise;
}

function startForEach(game: Game, statement: StatementOf<"for-each">, context: Context): void {
  const tasks = heroesIn(game.state, statement.of, context.hero).map((hero) =>
    taskOf(game, statement.body, { hero, foe: context.foe }),
  );
  game.state.stack.push({ kind: "group", ...taskOf(game, statement, context), tasks, jump: null });
}

function run(game: Game, statement: Statement, frame: BlockFrame): void {
  const { script, state } = game;
  switch (statement.kind) {
    case "text":
      if (game.wordless) return;
      return game.listener?.({
        kind: "text",
        aloud: statement.aloud,
        prose: readingOf(game, statement, frame).prose,
      });
    case "if":
      return pushBlock(game, branchOf(game, statement, frame), frame, frame.repeat);
    case "effect":
      return runEffect(game, statement, frame);
    case "flag":
      return setBit(state.flags, known(script.flags, statement.flag), statement.value);
    case "counter":
      return changeCounter(game, statement, frame);
    case "challenge":
      return startChallenge(game, statement, frame);
    case "choice":
      state.stack.push({
        kind: "choice",
        node: numberNear(script, statement, frame.node),
        hero: frame.hero,
        foe: frame.foe,
        chosen: NONE,
      });
      return;
    case "for-each":
      return startForEach(game, statement, frame);
    case "conversation":
    case "shop":
      game.listener?.({ kind: statement.kind, title: statement.title });
      pushPlain(game, statement.kind, statement, frame);
      return pushBlock(game, statement.opening, frame);
    case "pick":
    case "table":
    case "narrator-action":
      return pushPlain(game, statement.kind, statement, frame);
    case "play": {
      const { id, title, body } = known(script.interludes, statement.interlude);
      game.listener?.({ kind: "interlude", id, title });
      return pushBlock(game, body, frame);
    }
    case "go-to":
    case "end":
      return jump(game, statement, frame);
    case "combat":
      return startCombat(game, statement, frame);
    case "fight":
      return bringFoes(game, statement.opponent, amountOf(game, statement.amount, frame));
    case "end-combat": {
      const combat = activeCombat(state);
      if (combat) combat.called = true;
    }
  }
}

function passagesFrom(block: Block, start: number): Passage[] {
  const passages: Passage[] = [];
  for (let next = block[start]; next?.kind === "text"; next = block[start + passages.length])
    passages.push(next);
  return passages;
}

function runNext(game: Game, frame: BlockFrame, statement: Statement): void {
  frame.next++;
  game.state.effort++;
  if (frame.repeat && statement.kind !== "text" && statement.kind !== "if") return;
  game.trace?.(statement);
  run(game, statement, frame);
}

function readFrom(game: Game, frame: BlockFrame, block: Block): Question {
  return {
    kind: "read",
    readings: passagesFrom(block, frame.next).map((passage) => readingOf(game, passage, frame)),
  };
}

export function stepBlock(game: Game, frame: BlockFrame): Question | null {
  const block = blockAt(game.script, frame.node);
  const statement = block[frame.next];
  if (!statement) game.state.stack.pop();
  else if (game.state.paced && statement.kind === "text") return readFrom(game, frame, block);
  else runNext(game, frame, statement);
  return null;
}

/** Text counts as read, and becomes an event, only when the narrator goes on from it. */
export function finishReading(game: Game, frame: BlockFrame): void {
  for (const passage of passagesFrom(blockAt(game.script, frame.node), frame.next))
    runNext(game, frame, passage);
}
