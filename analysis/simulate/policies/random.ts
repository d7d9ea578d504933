import { legalMoves, legalReplies } from "../../../runtime/game/legal.ts";
import { anyOf } from "../lots.ts";
import type { Policy } from "./policy.ts";

/** Moves have a share of their own, since the many ways to pass items round would crowd out the rest. */
const MOVE_SHARE = 0.1;

/** Any legal answer, and now and then any legal move. */
export const random: Policy = ({ state }, chance) => ({
  decide(game) {
    const mayMove = state.members.some(({ cards, stamina }) => cards.length > 0 || stamina === 0);
    const moves = mayMove && chance() < MOVE_SHARE ? legalMoves(game) : [];
    return moves.length > 0 ? anyOf(chance, moves) : anyOf(chance, legalReplies(game));
  },
});
