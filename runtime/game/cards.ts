import type { Card, Moment } from "../../ir/card.ts";
import type { Duration } from "../../ir/terms.ts";
import { activeOpponents, opponentAt, nameOf } from "./combat/opponents.ts";
import type { Subject } from "./events.ts";
import type { Context, Task } from "./frames.ts";
import type { Game, Position } from "./game.ts";
import { MAX_COPIES } from "./limits.ts";
import { holds, isAway, memberAt, oldestCopy } from "./party.ts";
import { known } from "./script.ts";
import { pushTasks, taskOf } from "./stack.ts";
import { NONE, type Held, type Holder, type State } from "./state.ts";

/** A card's holder is given as a context in which either the hero or the opponent is `NONE`. */
export const asHero = (hero: number): Context => ({ hero, foe: NONE });
export const asOpponent = (foe: number): Context => ({ hero: NONE, foe });

export function holderAt(state: State, { hero, foe }: Context): Holder {
  return hero === NONE ? opponentAt(state, foe) : memberAt(state, hero);
}

function subjectAt(state: State, { hero, foe }: Context): Subject {
  return hero === NONE ? nameOf(opponentAt(state, foe)) : hero;
}

/** The `when …` or `at …` blocks of a card that a trigger sets off. */
export function hooksOfCard(
  position: Position,
  card: string,
  trigger: Moment,
  context: Context,
): Task[] {
  const tasks: Task[] = [];
  const lines = position.script.cardLines.hook.get(card);
  if (!lines) return tasks;
  for (const { line } of lines)
    if (line.moment === trigger) tasks.push(taskOf(position, line.body, context));
  return tasks;
}

export function hooksOf(
  position: Position,
  holder: Holder,
  trigger: Moment,
  context: Context,
): Task[] {
  const tasks: Task[] = [];
  for (const { card } of holder.cards)
    for (const task of hooksOfCard(position, card, trigger, context)) tasks.push(task);
  return tasks;
}

/** Whether gaining the card would do anything. */
export function canGain({ script }: Position, holder: Holder, card: string): boolean {
  if (known(script.cards, card).kind !== "item") return !holds(holder, card);
  return (
    holder.cards.length < MAX_COPIES ||
    holder.cards.filter((held) => held.card === card).length < MAX_COPIES
  );
}

/** Gives a card, and returns the `when gained` blocks for the caller to run. */
export function gainCard(game: Game, at: Context, card: string, until: Duration | null): Task[] {
  const holder = holderAt(game.state, at);
  if (!canGain(game, holder, card)) return [];
  const earlier = holder.former.findIndex((held) => held.card === card);
  const uses = earlier < 0 ? [] : holder.former.splice(earlier, 1).flatMap((held) => held.uses);
  holder.cards.push({ card, until, uses });
  game.listener?.({ kind: "card-gained", subject: subjectAt(game.state, at), card });
  return hooksOfCard(game, card, "gained", at);
}

function discard(game: Game, at: Context, held: Held): Task[] {
  const holder = holderAt(game.state, at);
  holder.cards.splice(holder.cards.indexOf(held), 1);
  if (held.uses.length > 0 && known(game.script.cards, held.card).kind !== "item")
    holder.former.push(held);
  game.listener?.({ kind: "card-lost", subject: subjectAt(game.state, at), card: held.card });
  return hooksOfCard(game, held.card, "lost", at);
}

/** Takes the oldest copy of a card, and returns the `when lost` blocks for the caller to run. */
export function loseCard(game: Game, at: Context, card: string): Task[] {
  const held = oldestCopy(holderAt(game.state, at), card);
  return held ? discard(game, at, held) : [];
}

/** Whether an effect is about a card. One that names none is about every item. */
export function isNamedBy(named: string | null, { id, kind }: Card): boolean {
  return named === null ? kind === "item" : named === id;
}

/** Takes every copy of a card, or every item, and returns the `when lost` blocks of each copy. */
export function loseAll(game: Game, at: Context, named: string | null): Task[] {
  return holderAt(game.state, at)
    .cards.filter(({ card }) => isNamedBy(named, known(game.script.cards, card)))
    .flatMap((held) => discard(game, at, held));
}

export function canHandOver(position: Position, who: number, card: string, to: number): boolean {
  const { state } = position;
  return (
    who !== NONE &&
    to !== who &&
    holds(memberAt(state, who), card) &&
    canGain(position, memberAt(state, to), card)
  );
}

/** Moves the oldest copy of an item with its uses, and returns the blocks for the caller to run. */
export function handOver(game: Game, who: number, card: string, to: number): Task[] {
  if (!canHandOver(game, who, card, to)) return [];
  const { cards } = memberAt(game.state, who);
  const oldest = cards.findIndex((held) => held.card === card);
  memberAt(game.state, to).cards.push(...cards.splice(oldest, 1));
  game.listener?.({ kind: "gave", who, card, to });
  return [
    ...hooksOfCard(game, card, "lost", asHero(who)),
    ...hooksOfCard(game, card, "gained", asHero(to)),
  ];
}

function isDue({ until }: Held, ends: readonly Duration[]): boolean {
  return until !== null && (until === "spent" || ends.includes(until));
}

function holdsDue(holders: readonly Holder[], ends: readonly Duration[]): boolean {
  for (const { cards } of holders) for (const held of cards) if (isDue(held, ends)) return true;
  return false;
}

function discardDue(game: Game, ends: readonly Duration[]): void {
  const tasks: Task[] = [];
  const clear = (holder: Holder, at: Context): void => {
    for (const held of holder.cards.filter((one) => isDue(one, ends)))
      tasks.push(...discard(game, at, held));
  };
  game.state.members.forEach(
    (member, who) => !isAway(game.state, who) && clear(member, asHero(who)),
  );
  activeOpponents(game.state).forEach(
    (opponent, index) => opponent.place !== "removed" && clear(opponent, asOpponent(index)),
  );
  pushTasks(game, tasks);
}

/** Takes away the spent cards and those that last until the given ends, and runs their `when lost`. */
export function expire(game: Game, ends: readonly Duration[] = []): void {
  // This runs after every roll, and nearly always finds nothing.
  if (holdsDue(game.state.members, ends) || holdsDue(activeOpponents(game.state), ends))
    discardDue(game, ends);
}

/** Notes that a card has changed a roll or a hit, which ends one held `until used`. */
export function markUsed(holder: Holder, card: string): void {
  const held = oldestCopy(holder, card);
  if (held?.until === "used") held.until = "spent";
}
