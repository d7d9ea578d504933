import { stepGuard } from "./combat/defence.ts";
import { stepHit } from "./combat/hit.ts";
import { stepCombat } from "./combat/turn.ts";
import type { Frame } from "./frames.ts";
import type { Game } from "./game.ts";
import { leaveForNextScene, sceneNamed, stepLeave } from "./scenes.ts";
import { MAX_EFFORT } from "./limits.ts";
import { stepMove } from "./moves.ts";
import { isPartyDownNow, handlePartyDown, stepRescue } from "./party-down.ts";
import type { Question } from "./questions.ts";
import { stepRoll } from "./rolls/roll.ts";
import type { Script } from "./script.ts";
import { updateParty } from "./split.ts";
import { NONE } from "./state.ts";
import { stepAmount } from "./statements/amount.ts";
import { stepBlock } from "./statements/block.ts";
import { stepChoice } from "./statements/choice.ts";
import { stepConversation, stepPayer } from "./statements/conversation.ts";
import { stepGroup } from "./statements/for-each.ts";
import { stepNarratorAction } from "./statements/narrator-action.ts";
import { stepPick } from "./statements/pick.ts";
import { stepPickSeveral } from "./statements/pick-several.ts";
import { stepRepeatUntil } from "./statements/repeat.ts";
import { stepShop } from "./statements/shop.ts";
import { stepTable } from "./statements/table.ts";
import { stepDraw } from "./statements/variable.ts";
import { isBetweenStatements, startTriggers, stepTrigger } from "./triggers.ts";

/**
 * Moves the top frame on, or returns the question that it waits for. Working out the same question
 * a second time changes nothing.
 */
function stepFrame(game: Game, frame: Frame): Question | null {
  switch (frame.kind) {
    case "block":
      return stepBlock(game, frame);
    case "roll":
      return stepRoll(game, frame);
    case "combat":
      return stepCombat(game, frame);
    case "guard":
      return stepGuard(game, frame);
    case "hit":
      return stepHit(game, frame);
    case "leave":
      return stepLeave(game, frame);
    case "choice":
      return stepChoice(game, frame);
    case "payer":
      return stepPayer(game, frame);
    case "group":
      return stepGroup(game, frame);
    case "pick":
      return stepPick(game, frame);
    case "pick-several":
      return stepPickSeveral(game, frame);
    case "variable":
      return stepDraw(game, frame);
    case "amount":
      return stepAmount(game, frame);
    case "trigger":
      return stepTrigger(game, frame);
    case "table":
      return stepTable(game, frame);
    case "repeat-until":
      return stepRepeatUntil(game, frame);
    case "conversation":
      return stepConversation(game, frame);
    case "shop":
      return stepShop(game, frame);
    case "narrator-action":
      return stepNarratorAction(game, frame);
    case "ruling":
      return { kind: "ruling", who: frame.hero, success: frame.success };
    case "move":
      return stepMove(game);
    case "rescue":
      return stepRescue(game);
    case "special":
    case "only":
      game.state.stack.pop();
      return null;
  }
}

function isWhenever({ whenevers, nodes }: Script, node: number): boolean {
  const found = nodes[node];
  return found !== undefined && whenevers.has(found);
}

/** Blames a `whenever` that is running, or else the innermost place. */
function haltRunaway({ script, state }: Game): void {
  const blamed =
    state.stack.find(({ node }) => isWhenever(script, node)) ??
    state.stack.findLast(({ node }) => node !== NONE);
  state.halt = { reason: "runaway", node: blamed?.node ?? NONE };
  state.stack.length = 0;
}

function stepOnce(game: Game): Question | null {
  const { script, state } = game;
  const { stack, halt, ending } = state;
  if (script.splits) updateParty(game);
  if (halt)
    return {
      kind: "halted",
      reason: halt.reason,
      place: (script.owners[halt.node]?.of ?? sceneNamed(game, state.scene)).title,
      ...(isWhenever(script, halt.node) && { whenever: true }),
    };
  if (state.effort > MAX_EFFORT) haltRunaway(game);
  else if (script.adventure.triggers && isBetweenStatements(state) && startTriggers(game))
    return null;
  else if (isPartyDownNow(state)) handlePartyDown(game);
  else if (stack.length > 0) return stepFrame(game, stack[stack.length - 1] as Frame);
  else if (ending) return { kind: "ended", ...ending };
  else leaveForNextScene(game);
  return null;
}

/** Runs the script up to its next question. */
export function advance(game: Game): void {
  let question = stepOnce(game);
  while (!question) question = stepOnce(game);
  if (question.kind !== "read") game.state.effort = 0;
  game.question = question;
}
