import { isEqual } from "es-toolkit";
import * as z from "zod/mini";
import type { Adventure } from "../../ir/adventure.ts";
import { card, type Card } from "../../ir/card.ts";
import { hero, type Hero } from "../../ir/cast.ts";
import { MAX_DICE } from "../game/limits.ts";

/** Heroes from another adventure, with the definitions of their cards. */
export const guestsSchema = z.object({ heroes: z.array(hero), cards: z.array(card) });
export type Guests = z.infer<typeof guestsSchema>;

export const NO_GUESTS: Guests = { heroes: [], cards: [] };

const LOCAL_NAMES = new Set([
  "scene",
  "interlude",
  "flag",
  "counter",
  "variable",
  "opponent",
  "companion",
  "handout",
  "place",
]);

/**
 * The ids of the cards that a piece of IR names. Null if it names anything else of its adventure,
 * or has too many dice.
 */
function cardsNamed(data: unknown, found: string[] = []): string[] | null {
  if (typeof data !== "object" || data === null) return found;
  for (const [key, value] of Object.entries(data)) {
    if (LOCAL_NAMES.has(key) && value !== null) return null;
    if ((key === "dice" || key === "sides") && typeof value === "number" && value > MAX_DICE)
      return null;
    if (key === "card" && value !== null) found.push(String(value));
    else if (!cardsNamed(value, found)) return null;
  }
  return found;
}

/** A card and all the cards that it names, or null if any of them works only in its own adventure. */
export function cardWithDependencies(cards: ReadonlyMap<string, Card>, id: string): Card[] | null {
  const needed = new Set([id]);
  const found: Card[] = [];
  for (const next of needed) {
    const card = cards.get(next);
    const named = card && cardsNamed(card);
    if (!named) return null;
    found.push(card);
    for (const other of named) needed.add(other);
  }
  return found;
}

/** Whether a hero's own damage, if there is one, works in any adventure. */
export function canCarryDamage({ damage }: Pick<Hero, "damage">): boolean {
  return cardsNamed(damage) !== null;
}

export function hasSkills({ skills }: Hero, ids: readonly string[]): boolean {
  return isEqual(Object.keys(skills).sort(), ids.toSorted());
}

/** Whether the guests in a file come with every card that they need, and name nothing else. */
export function areSelfContained({ heroes, cards }: Guests): boolean {
  const byId = new Map(cards.map((card) => [card.id, card]));
  return (
    cards.every((card) => cardsNamed(card)?.every((id) => byId.has(id))) &&
    heroes.every(
      (hero) => hero.stamina > 0 && canCarryDamage(hero) && hero.cards.every((id) => byId.has(id)),
    )
  );
}

function joined<Item extends { id: string }>(own: readonly Item[], added: readonly Item[]): Item[] {
  const ids = new Set(own.map(({ id }) => id));
  return [...own, ...added.filter(({ id }) => !ids.has(id))];
}

function readsScore(data: unknown): boolean {
  if (typeof data !== "object" || data === null) return false;
  return ("kind" in data && data.kind === "score") || Object.values(data).some(readsScore);
}

/** Adds guests to an adventure or to other guests. Where an id is taken, what was there first stays. */
export function withGuests<Host extends Adventure | Guests>(host: Host, guests: Guests): Host {
  return {
    ...host,
    ...("scenes" in host && readsScore(guests.cards) && { readsScore: true }),
    heroes: joined(host.heroes, guests.heroes),
    cards: joined(host.cards, guests.cards),
  };
}

/** A guest's sheet without the ids, which change when the same guest is welcomed a second time. */
function sheetOf(
  { title, stamina, fate, gold, xp, skills, damage, cards }: Hero,
  from: Card[],
): string {
  const titles = cards.map((id) => from.find((card) => card.id === id)?.title);
  const values = Object.entries(skills).sort();
  return JSON.stringify([title, stamina, fate, gold, xp, values, damage, titles]);
}

/** The id under which a hero who arrives with some cards is among the guests already. */
export function knownGuest(known: Guests, arrival: Hero, cards: Card[]): string | undefined {
  const sheet = sheetOf(arrival, cards);
  return known.heroes.find((hero) => sheetOf(hero, known.cards) === sheet)?.id;
}
