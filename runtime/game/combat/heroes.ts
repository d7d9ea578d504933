import type { Answer } from "../answers.ts";
import type { Game } from "../game.ts";
import { canRevive, spendAction } from "../moves.ts";
import { isConscious, memberAt } from "../party.ts";
import { type TurnQuestion, withLocks } from "../questions.ts";
import type { Combat } from "../state.ts";
import { declareAttack, weaponsOf } from "./attack.ts";
import { isStanding, opponentsWhere } from "./opponents.ts";
import { announceSpecials, specialsFor, takeSpecial } from "./specials.ts";

/** The question for the hero whose turn it is, or null if that hero has nothing to decide. */
export function askHero(game: Game, combat: Combat, who: number): TurnQuestion | null {
  const member = memberAt(game.state, who);
  if (!isConscious(game.state, who)) {
    return canRevive(game.script, member)
      ? { kind: "turn", who, conscious: false, weapons: [], foes: [], specials: [] }
      : null;
  }
  if (member.stunned) {
    member.stunned = false;
    game.listener?.({ kind: "skipped", subject: who });
    return null;
  }
  announceSpecials(game, combat, who);
  const foes = opponentsWhere(game.state, isStanding);
  const weapons = weaponsOf(game, who, foes);
  const { specials, locked } = specialsFor(game, combat, who);
  return withLocks({ kind: "turn", who, conscious: true, weapons, foes, specials }, locked);
}

export function answerTurn(
  game: Game,
  combat: Combat,
  question: TurnQuestion,
  answer: Answer,
): boolean {
  const waits = answer.kind === "wait" || (answer.kind === "decline" && !question.conscious);
  if (waits) game.listener?.({ kind: "waited", who: question.who });
  const acted =
    waits ||
    (answer.kind === "attack" && declareAttack(game, question, answer)) ||
    (answer.kind === "special" && takeSpecial(game, combat, question, answer.action));
  if (acted) spendAction(combat);
  return acted;
}
