// On what terms an option or a conversation's question is open, and who pays for it.
import type { Price } from "../../../ir/formula.ts";
import type { Ask, Option } from "../../../ir/statement.ts";
import { isMet } from "../conditions.ts";
import type { Context, Task } from "../frames.ts";
import type { Game, Position } from "../game.ts";
import { memberAt } from "../party.ts";
import { canAfford } from "../party-gold.ts";
import type { Cost, Question } from "../questions.ts";
import { titleOf } from "../reading.ts";
import { canPay, costOf } from "../stats.ts";

export function costFor(
  position: Position,
  { price }: Option | Ask,
  context: Context,
): Cost | null {
  return price ? costOf(position, price, context) : null;
}

/** Whether one hero pays for an offer, and so is `the hero` in it. */
export const hasPayer = <Offer extends Option | Ask>(
  offer: Offer,
): offer is Offer & { price: Price } => !!offer.price && !offer.price.party;

/** For whom it is offered: those who can pay for it or, with no payer, the block's own hero. */
export function offeredTo(
  position: Position,
  offer: Option | Ask,
  { hero, foe }: Context,
): number[] {
  const { state } = position;
  if (!hasPayer(offer)) return isMet(position, offer.condition, { hero, foe }) ? [hero] : [];
  return state.seats.filter(
    (payer) =>
      canPay(memberAt(state, payer), costFor(position, offer, { hero: payer, foe })) &&
      isMet(position, offer.condition, { hero: payer, foe }),
  );
}

/** Those of the heroes for whom an offer is not locked, by its `needs` or its price in party gold. */
export function withNeeds(
  position: Position,
  offer: Option | Ask,
  heroes: number[],
  foe: number,
): number[] {
  if (!offer.needs && !offer.price?.party) return heroes;
  return heroes.filter(
    (hero) =>
      isMet(position, offer.needs, { hero, foe }) &&
      canAfford(position, hero, costFor(position, offer, { hero, foe })),
  );
}

/** For an offer that was taken: its hero, or the question of who pays, or null if nobody can. */
export function takerOf(game: Game, offer: Option | Ask, frame: Task): number | Question | null {
  if (!hasPayer(offer)) return frame.hero;
  const candidates = withNeeds(game, offer, offeredTo(game, offer, frame), frame.foe);
  const hero = candidates[0];
  if (hero === undefined || candidates.length === 1) return hero ?? null;
  const cost = costOf(game, offer.price, { hero, foe: frame.foe });
  const reason = { kind: "payer", title: titleOf(game, offer, frame), cost } as const;
  return { kind: "pick", among: "members", candidates, reason };
}
