import { rollsAmount, type Statement } from "../../../ir/statement.ts";
import { setBit } from "../bits.ts";
import { activeCombat } from "../combat/opponents.ts";
import { isMet } from "../conditions.ts";
import type { BlockFrame } from "../frames.ts";
import type { Game } from "../game.ts";
import { heroesIn } from "../party.ts";
import { fillProse, readingsOf } from "../reading.ts";
import { startChallenge } from "../rolls/challenge.ts";
import { known } from "../script.ts";
import { pushBlock, pushPlainFrame } from "../stack.ts";
import { startChoice } from "./choice.ts";
import { startCombat } from "./combat.ts";
import { runCounter } from "./counter.ts";
import { runEffect } from "./effect.ts";
import { runFight } from "./fight.ts";
import { startGroup } from "./for-each.ts";
import { jump } from "./go-to.ts";
import { startOnly } from "./only.ts";
import { runRepeat } from "./repeat.ts";
import { runVariable } from "./variable.ts";

/**
 * Does what a statement says. One that waits for an answer pushes a frame instead, which
 * `../advance.ts` steps and `../answer.ts` answers.
 */
export function runStatement(game: Game, statement: Statement, frame: BlockFrame): void {
  const { script, state } = game;
  switch (statement.kind) {
    case "text":
      if (game.wordless || !game.listener) return;
      for (const reading of readingsOf(game, [statement], frame))
        game.listener({ kind: "text", ...reading });
      return;
    case "show": {
      if (game.wordless || !game.listener) return;
      const { id, prose, notes } = known(script.handouts, statement.handout);
      const filled = { prose: fillProse(game, prose, frame), notes: fillProse(game, notes, frame) };
      return game.listener({ kind: "shown", handout: id, ...filled });
    }
    case "reveal":
      return game.listener?.({ kind: "revealed", place: statement.place, here: false });
    case "if":
      for (const { condition, body } of statement.branches)
        if (isMet(game, condition, frame)) return pushBlock(game, body, frame, frame.repeat);
      return pushBlock(game, statement.otherwise, frame, frame.repeat);
    case "effect":
      // With nobody to affect, no dice are rolled.
      if (rollsAmount(statement)) frame.rolled = 0;
      return runEffect(game, statement, frame);
    case "flag":
      return setBit(state.flags, known(script.flags, statement.flag), statement.value);
    case "counter":
      return runCounter(game, statement, frame);
    case "challenge":
      return startChallenge(game, statement, frame);
    case "choice":
      return startChoice(game, statement, frame);
    case "repeat":
      return runRepeat(game, statement, frame);
    case "for-each":
      return startGroup(game, statement, heroesIn(state, statement.of, frame.hero), frame);
    case "only":
      return startOnly(game, statement, frame);
    case "variable":
      return runVariable(game, statement, frame);
    case "conversation":
    case "shop":
      game.listener?.({ kind: statement.kind, title: statement.title });
      pushPlainFrame(game, statement.kind, statement, frame);
      return pushBlock(game, statement.opening, frame);
    case "pick":
    case "pick-several":
    case "table":
    case "repeat-until":
    case "narrator-action":
      return pushPlainFrame(game, statement.kind, statement, frame);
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
      return runFight(game, statement, frame);
    case "end-combat": {
      const combat = activeCombat(state);
      if (combat) combat.called = true;
      return;
    }
    default:
      return statement satisfies never;
  }
}
