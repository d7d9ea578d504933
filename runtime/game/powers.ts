import type { Card, CardLine, CardLineOf } from "../../ir/card.ts";
import type { Period } from "../../ir/terms.ts";
import { activeOpponents } from "./combat/opponents.ts";
import { isMet } from "./conditions.ts";
import type { Context } from "./frames.ts";
import type { Game, Position } from "./game.ts";
import { isConscious, memberAt, oldestCopy } from "./party.ts";
import type { Power } from "./questions.ts";
import { itemAt, known } from "./script.ts";
import type { Held, Holder } from "./state.ts";
import { canPay, costOf, pay } from "./stats.ts";

type PowerKind = "boost" | "reroll" | "guard" | "attack" | "action" | "damage";

/**
 * Whether a card's line is a power: one that its holder chooses to use. A damage change with
 * neither price nor limit is always on.
 */
export function isPower(line: CardLine): line is CardLineOf<PowerKind> {
  return "limit" in line && (line.kind !== "damage" || line.price !== null || line.limit !== null);
}

export function hasUsesLeft(held: Held, line: CardLineOf<PowerKind>, index: number): boolean {
  return (
    held.until !== "spent" && (line.limit === null || (held.uses[index] ?? 0) < line.limit.times)
  );
}

export function lineOf<Kind extends PowerKind>(
  { script }: Position,
  { card, line }: Power,
): CardLineOf<Kind> {
  return itemAt(known(script.cards, card).lines, line) as CardLineOf<Kind>;
}

export function findPower<Found extends Power>(
  powers: readonly Found[],
  { who, card, line }: Omit<Power, "cost">,
): Found | undefined {
  for (const power of powers)
    if (power.who === who && power.card === card && power.line === line) return power;
  return undefined;
}

/** The powers of one kind that the hero can use and pay for now. Copies of a card count once. */
export function powersOf(position: Position, kind: PowerKind, context: Context): Power[] {
  const who = context.hero;
  const powers: Power[] = [];
  const byCard = position.script.cardLines[kind];
  if (byCard.size === 0 || !isConscious(position.state, who)) return powers;
  const member = memberAt(position.state, who);
  for (const held of member.cards) {
    const lines = byCard.get(held.card);
    if (!lines) continue;
    for (const { line, index } of lines) {
      if (!isPower(line) || !hasUsesLeft(held, line, index)) continue;
      const cost = line.price && costOf(position, line.price, context);
      const power = { who, card: held.card, line: index, cost };
      if (
        canPay(member, cost) &&
        isMet(position, line.condition, context) &&
        !findPower(powers, power)
      )
        powers.push(power);
    }
  }
  return powers;
}

function isUsedUp(card: Card, held: Held): boolean {
  return (
    card.kind === "item" &&
    card.lines.every(
      (line, index) =>
        !isPower(line) || (line.limit?.per === null && !hasUsesLeft(held, line, index)),
    )
  );
}

function addUse({ lines }: Card, held: Held, index: number): void {
  const uses: number[] = [];
  for (let at = 0; at < lines.length; at++)
    uses.push((held.uses[at] ?? 0) + (at === index ? 1 : 0));
  held.uses = uses;
}

/** All who hold an ability or a condition share the limit of its line `for party`. */
function isShared(position: Position, power: Power): boolean {
  const line = lineOf(position, power);
  return (
    "party" in line &&
    !!line.party &&
    line.limit !== null &&
    known(position.script.cards, power.card).kind !== "item"
  );
}

/** Counts a use against the oldest copy that has one left. */
export function countUse({ script }: Position, holder: Holder, id: string, index: number): void {
  const card = known(script.cards, id);
  const line = itemAt(card.lines, index) as CardLineOf<PowerKind>;
  const held = holder.cards.find((copy) => copy.card === id && hasUsesLeft(copy, line, index));
  if (!held) return;
  if (line.limit) addUse(card, held, index);
  if (held.until === "used" || isUsedUp(card, held)) held.until = "spent";
}

export function usePower(game: Game, power: Power): void {
  game.listener?.({ kind: "card-used", who: power.who, card: power.card });
  game.trace?.(lineOf(game, power));
  pay(game, power.who, power.cost);
  const user = memberAt(game.state, power.who);
  countUse(game, user, power.card, power.line);
  if (isShared(game, power))
    for (const other of game.state.members) {
      const held = other === user ? undefined : oldestCopy(other, power.card);
      if (held) addUse(known(game.script.cards, power.card), held, power.line);
    }
}

function renewCards(
  { script }: Position,
  cards: readonly Held[],
  periods: readonly Period[],
): void {
  for (const { card, uses } of cards) {
    for (let index = 0; index < uses.length; index++) {
      const line = uses[index] ? known(script.cards, card).lines[index] : undefined;
      if (line && isPower(line) && line.limit?.per && periods.includes(line.limit.per))
        uses[index] = 0;
    }
  }
}

/** Resets the uses of lines that are limited per turn, combat or act, for the given periods. */
export function renewPowers(position: Position, periods: readonly Period[]): void {
  const renew = ({ cards, former }: Holder): void => {
    renewCards(position, cards, periods);
    renewCards(position, former, periods);
  };
  position.state.members.forEach(renew);
  activeOpponents(position.state).forEach(renew);
}
