// Everything is weighed in one measure: about a point of a hurt hero's Stamina.
import type { Scope } from "../../../../ir/card.ts";
import type { Limit, Skill } from "../../../../ir/terms.ts";
import type { Cost, Power } from "../../../../runtime/game/questions.ts";
import { itemAt, nothingAt } from "../../../../runtime/game/script.ts";
import type { Member } from "../../../../runtime/game/state.ts";
import type { Face, FaceLine, Sheets } from "../../sight/prompt.ts";

/** The first, second and third point of Stamina, and then each further one. */
const STAMINA = [2, 1.3, 0.9];
const SPARE_STAMINA = 0.6;
/** The last point of Fate is dear, because it buys an adrenaline boost. */
const FATE = [1.1, 0.75, 0.55, 0.45, 0.4, 0.3, 0.25];
const SPARE_FATE = 0.15;
const USE = { turn: 0.02, combat: 0.15, act: 0.3, game: 0.6 };
/** One more die on every roll from now on. */
const DIE = 4;

function staminaWorth(stamina: number): number {
  let sum = Math.max(0, stamina - STAMINA.length) * SPARE_STAMINA;
  for (let point = Math.min(stamina, STAMINA.length) - 1; point >= 0; point--)
    sum += STAMINA[point] ?? nothingAt(point);
  return sum;
}

/** What gaining so much Stamina is worth. A loss comes out below 0. */
export function staminaChange({ stamina, maxStamina }: Member, amount: number): number {
  return staminaWorth(Math.min(maxStamina, Math.max(0, stamina + amount))) - staminaWorth(stamina);
}

export function priceWorth(member: Member, cost: Cost | null): number {
  if (!cost) return 0;
  if (cost.currency !== "fate") return Math.min(0.5, cost.amount * 0.02);
  return cost.amount * (FATE[member.fate - cost.amount] ?? SPARE_FATE);
}

export function lineAt(sheets: Sheets, { card, line }: Power): FaceLine {
  return itemAt(sheets.face(card).lines, line);
}

/** The price of a power, and the loss of one of its uses. */
export function powerCost(sheets: Sheets, power: Power): number {
  const { limit } = lineAt(sheets, power);
  return (
    priceWorth(itemAt(sheets.members, power.who), power.cost) +
    (limit ? USE[limit.per ?? "game"] : 0)
  );
}

/** How often a hero rolls within a scope. A party leaves each skill to those who are good at it. */
function shareOf(scope: Scope, { skills }: Member): number {
  let share = 0;
  for (const part of scope) {
    if (part === "all") share += 1;
    else if (part === "attack" || part === "defence") share += 0.4;
    else if (part === "close-combat" || part === "ranged-combat")
      share +=
        skills[part] >= Math.max(skills["close-combat"], skills["ranged-combat"]) ? 0.35 : 0.01;
    else share += part === "toughness" || part === "reflexes" ? 0.18 : skills[part] / 150;
  }
  return Math.min(1, share);
}

function usesOf(limit: Limit | null): number {
  return limit
    ? Math.min(4, limit.times * (limit.per === null ? 1 : limit.per === "act" ? 2 : 3))
    : 4;
}

function lineWorth({ kind, amount, scope, limit, taken, deeds }: FaceLine, member: Member): number {
  switch (kind) {
    case "dice":
      return DIE * amount * shareOf(scope, member);
    case "boost":
    case "reroll":
      return usesOf(limit) * Math.min(0.8, 3 * shareOf(scope, member));
    case "damage":
      return usesOf(limit) * (taken ? -amount : amount) * 0.7;
    case "guard":
      return usesOf(limit) * 0.06 * member.maxStamina;
    case "attack":
      return usesOf(limit) * 0.05 * amount;
    case "action":
    case "hook": {
      let sum = 0;
      for (const deed of deeds)
        sum +=
          deed.kind === "stamina"
            ? (deed.foes ? -1 : 1) * Math.max(-3, Math.min(3, deed.amount))
            : kind === "action"
              ? 1
              : 0;
      return usesOf(limit) * 0.7 * sum;
    }
    case "rating":
      return 0;
  }
}

/** What holding a card is worth to a hero. A burden comes out below 0. */
export function cardWorth({ lines }: Face, member: Member): number {
  let sum = 0;
  for (const line of lines) sum += lineWorth(line, member);
  return sum;
}

/** The item that scores highest, the first on a tie, provided that it beats `least`. */
export function bestOf<Item>(
  items: readonly Item[],
  score: (item: Item, index: number) => number,
  least = -Infinity,
): Item | null {
  let best: Item | null = null;
  let top = least;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Item;
    const value = score(item, index);
    if (value > top) {
      top = value;
      best = item;
    }
  }
  return best;
}

/** What one more point of a skill is worth. */
export function skillWorth(skill: Skill, member: Member): number {
  return DIE * shareOf([skill], member);
}
