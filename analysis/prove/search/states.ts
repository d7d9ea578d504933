import { activeCombat } from "../../../runtime/game/combat/foes.ts";
import type { Game } from "../../../runtime/game/game.ts";
import { copy, NONE } from "../../../runtime/game/state.ts";
import type { Survey } from "../model/survey.ts";

/** A game that can go another way. The question is only ever read, so both can share it. */
export function branch(game: Game): Game {
  return { ...game, state: copy(game.state) };
}

/** The same text for games that nothing in the adventure can tell apart. */
export function keyOf({ ceilings, mentions, recalled }: Survey, { state }: Game): string {
  const ifRead = (what: string, value: unknown): unknown => (mentions.has(what) ? value : 0);
  const members = state.members.map((member) => [
    member.stamina,
    member.fate,
    ifRead("gold", member.gold),
    ifRead("xp", member.xp),
    ifRead("train", member.skills),
    ifRead("same-target", member.lastTarget),
    member.cards,
    member.former,
    +member.present + 2 * +member.stunned + 4 * +member.boosted,
  ]);
  const { combat, stack } = state;
  const isRemembered = recalled.size > 0 || stack.some(({ foe }) => foe !== NONE);
  const fight = activeCombat(state)
    ? {
        ...combat,
        announced: 0,
        turn: Math.min(combat?.turn ?? 0, Math.max(1, ceilings.get("turn") ?? 0)),
      }
    : isRemembered && combat?.foes;
  const { scene, act, paidActs, flags, marks, counters, startPlayer, narratorFate, ending, halt } =
    state;
  return JSON.stringify([
    scene,
    act,
    paidActs,
    flags,
    marks,
    counters,
    startPlayer,
    narratorFate,
    ending,
    halt,
    members,
    fight,
    stack,
  ]);
}
