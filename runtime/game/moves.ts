import type { Move } from "./answers.ts";
import { asHero, canHandOver, expire, handOver } from "./cards.ts";
import { activeCombat } from "./combat/opponents.ts";
import type { Frame } from "./frames.ts";
import type { Game } from "./game.ts";
import { isConscious, memberAt } from "./party.ts";
import { findPower, lineOf, powersOf, usePower } from "./powers.ts";
import { type Cost, isDrawn, type Power } from "./questions.ts";
import { pushRoll } from "./rolls/hero-roll.ts";
import { improvisedTargets } from "./rolls/ruling.ts";
import { known, type Script } from "./script.ts";
import { awaitsEffect, pushBlock, pushPlainFrame, pushTasks } from "./stack.ts";
import { NONE, type Combat, type Member } from "./state.ts";
import { canPay, changeStamina, pay, isOutOfPlay } from "./stats.ts";

const REVIVE_COST: Cost = { amount: 1, currency: "fate" };

/** The moves that can be made now: the acting hero's in combat, anyone's at a pause outside it. */
export interface OpenMoves {
  revives: number[];
  actions: Power[];
  /** The items that can be handed to another hero. */
  gifts: { who: number; card: string }[];
  improvisers: number[];
}

export function canRevive(script: Script, member: Member): boolean {
  return (
    script.rules.adrenalineBoost &&
    member.present &&
    member.stamina === 0 &&
    !member.boosted &&
    !isOutOfPlay(script, member) &&
    canPay(member, REVIVE_COST)
  );
}

/** Whether a frame is a move under way, or a roll or choice that has yet to take effect. */
function preventsMoves(game: Game, frame: Frame): boolean {
  switch (frame.kind) {
    case "move":
      return true;
    case "group":
      return (
        frame.tasks.length > 0 &&
        (game.script.nodes[frame.node] as { kind: string }).kind === "challenge"
      );
    default:
      return awaitsEffect(frame);
  }
}

/** The heroes who may make a move at the open question. */
export function moversOf(game: Game): readonly number[] {
  const { state, question } = game;
  const { kind } = question;
  if (kind === "turn") return [question.who];
  if (kind === "read" || kind === "ended" || kind === "halted" || isDrawn(question)) return [];
  if (activeCombat(state) && !state.ending) return [];
  for (const frame of state.stack) if (preventsMoves(game, frame)) return [];
  return state.seats;
}

function giftsOf(game: Game, who: number): string[] {
  if (game.state.seats.length < 2 || (game.question.kind === "turn" && !game.question.conscious))
    return [];
  const cards = new Set(memberAt(game.state, who).cards.map(({ card }) => card));
  return [...cards].filter((card) => known(game.script.cards, card).kind === "item");
}

export function openMoves(game: Game): OpenMoves {
  const movers = moversOf(game);
  return {
    revives: movers.filter((who) => canRevive(game.script, memberAt(game.state, who))),
    actions: movers.flatMap((who) => powersOf(game, "action", asHero(who))),
    gifts: movers.flatMap((who) => giftsOf(game, who).map((card) => ({ who, card }))),
    improvisers: movers.filter((who) => isConscious(game.state, who)),
  };
}

function revive(game: Game, who: number): boolean {
  const member = memberAt(game.state, who);
  if (!canRevive(game.script, member)) return false;
  game.listener?.({ kind: "revived", who });
  pay(game, who, REVIVE_COST);
  if (game.question.kind === "turn") member.boosted = true;
  else changeStamina(game, who, 1);
  return true;
}

function give(game: Game, who: number, card: string, to: number): boolean {
  if (
    !game.state.seats.includes(to) ||
    !giftsOf(game, who).includes(card) ||
    !canHandOver(game, who, card, to)
  )
    return false;
  pushPlainFrame(game, "move", null, asHero(who));
  pushTasks(game, handOver(game, who, card, to));
  return true;
}

function startMove(game: Game, move: Move): boolean {
  const context = asHero(move.who);
  switch (move.kind) {
    case "revive":
      return revive(game, move.who);
    case "give":
      return give(game, move.who, move.card, move.to);
    case "use": {
      const power = findPower(powersOf(game, "action", context), move);
      if (!power) return false;
      usePower(game, power);
      pushPlainFrame(game, "move", null, context);
      pushBlock(game, lineOf<"action">(game, power).body, context);
      return true;
    }
    case "improvise":
      if (
        !isConscious(game.state, move.who) ||
        !improvisedTargets(game.script.rules).includes(move.target)
      )
        return false;
      if (!Object.hasOwn(memberAt(game.state, move.who).skills, move.skill)) return false;
      pushPlainFrame(game, "move", null, context);
      pushRoll(game, "improvised", NONE, context, move.skill, move.target);
      return true;
  }
}

/** Uses up the acting hero's action. The combat's end is checked when the action is over. */
export function spendAction(combat: Combat): void {
  combat.waiting.shift();
  combat.check = true;
}

export function makeMove(game: Game, move: Move): boolean {
  if (!moversOf(game).includes(move.who) || !startMove(game, move)) return false;
  if (game.question.kind === "turn" && game.state.combat) spendAction(game.state.combat);
  return true;
}

/** Ends a move, and discards any item that it used up. */
export function stepMove(game: Game): null {
  game.state.stack.pop();
  expire(game);
  return null;
}
