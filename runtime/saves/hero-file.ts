import { isEqual } from "es-toolkit";
import * as z from "zod/mini";
import type { Adventure } from "../../ir/adventure.ts";
import { card, type Card } from "../../ir/card.ts";
import { hero, type Hero } from "../../ir/cast.ts";
import { illustrationOf } from "../../ir/illustration.ts";
import { DEFAULT_RULES, roll, type Rules, rulesOf, skillsOf } from "../../ir/rules.ts";
import type { Entrant } from "../game/answers.ts";
import type { Position } from "../game/game.ts";
import { MAX_PARTY, MAX_VALUE } from "../game/limits.ts";
import { allSeats, memberAt, memberName } from "../game/party.ts";
import { isPower } from "../game/powers.ts";
import { gameCount } from "../game/schemas.ts";
import { known } from "../game/script.ts";
import type { Held } from "../game/state.ts";
import { lastingSkill } from "../game/stats.ts";
import { type Fault, headerFault } from "./format.ts";
import {
  areSelfContained,
  canCarryDamage,
  cardWithDependencies,
  type Guests,
  hasSkills,
} from "./guests.ts";
import { structureHash } from "./structure.ts";

const FORMAT = "tableread-heroes";
const VERSION = 1;

const heroFile = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  // The title of the adventure that the heroes come from.
  from: z.string(),
  // Left out under the default rules.
  rules: z.optional(z.object({ title: z.string(), skills: z.array(z.string()), roll })),
  // `uses` has an entry for each of the hero's cards.
  heroes: z
    .array(z.object({ hero, uses: z.array(z.array(gameCount)) }))
    .check(z.minLength(1), z.maxLength(MAX_PARTY)),
  cards: z.array(card),
});
export type HeroFile = z.infer<typeof heroFile>;

export interface ExportedHeroes {
  file: HeroFile;
  /** The items and abilities that name something of their own adventure, and so cannot go along. */
  leftBehind: { who: number; card: string }[];
}

/** A copy of a piece of IR with each value converted, innermost first. */
function rewritten<Data>(data: Data, convert: (key: string, value: unknown) => unknown): Data {
  return JSON.parse(JSON.stringify(data), convert) as Data;
}

/** Images stay in their adventure's folder, so their descriptions go instead. */
function withoutImages(key: string, value: unknown): unknown {
  if (key === "picture" && typeof value === "object") return undefined;
  return typeof value === "object" && value !== null && "alt" in value ? value.alt : value;
}

/** An item keeps the uses that never come back. Everything else is fresh in a new game. */
function lastingUses(card: Card, { uses }: Held): number[] {
  if (card.kind !== "item") return [];
  return card.lines.map((line, index) =>
    isPower(line) && line.limit?.per === null ? (uses[index] ?? 0) : 0,
  );
}

type CarriedRules = NonNullable<HeroFile["rules"]>;

function carriedRules(rules: Rules): CarriedRules {
  return { title: rules.title, skills: skillsOf(rules), roll: rules.roll };
}

/** The rules that a file's heroes were played under. */
export function rulesOfFile(file: HeroFile): CarriedRules {
  return file.rules ?? carriedRules(DEFAULT_RULES);
}

/** What keeps a file's heroes out of an adventure, if anything: other skills, or another roll. */
export function rulesMismatch(
  host: Pick<Adventure, "rules">,
  file: HeroFile,
): "skills" | "roll" | null {
  const [own, theirs] = [carriedRules(rulesOf(host)), rulesOfFile(file)];
  if (!isEqual(own.skills.toSorted(), theirs.skills.toSorted())) return "skills";
  return isEqual({ ...own.roll, naturals: [] }, { ...theirs.roll, naturals: [] }) ? null : "roll";
}

/** The party as a hero file, to be carried into another adventure. */
export function packHeroes({ script, state }: Position): ExportedHeroes {
  const cards = new Set<Card>();
  const leftBehind: ExportedHeroes["leftBehind"] = [];
  const heroes = allSeats(state).map((who) => {
    const member = memberAt(state, who);
    const { id, sheet, maxStamina, fate, gold, xp, cards: held } = member;
    const skills = { ...member.skills };
    for (const skill of skillsOf(script.rules)) skills[skill] = lastingSkill(member, skill);
    const kept = held.filter(({ card, until }) => {
      if (known(script.cards, card).kind === "condition" || until !== null) return false;
      const dependencies = cardWithDependencies(script.cards, card);
      if (!dependencies) leftBehind.push({ who, card });
      for (const needed of dependencies ?? []) cards.add(needed);
      return dependencies !== null;
    });
    const original = script.heroes.get(sheet);
    const hero: Hero = {
      id,
      title: memberName(state, who),
      prose: original?.prose ?? [],
      ...illustrationOf(original),
      stamina: maxStamina,
      fate: original?.fate ?? fate,
      gold,
      xp,
      skills,
      ...(original?.damage !== undefined &&
        canCarryDamage(original) && { damage: original.damage }),
      cards: kept.map(({ card }) => card),
    };
    return { hero, uses: kept.map((copy) => lastingUses(known(script.cards, copy.card), copy)) };
  });
  const file: HeroFile = {
    format: FORMAT,
    version: VERSION,
    from: script.adventure.title,
    ...(script.adventure.rules && { rules: carriedRules(script.rules) }),
    heroes,
    cards: [...cards],
  };
  return { file: rewritten(file, withoutImages), leftBehind };
}

export function readHeroFile(data: unknown): { file: HeroFile } | { fault: Fault } {
  const fault = headerFault(data, FORMAT, VERSION);
  if (fault) return { fault };
  try {
    const file = heroFile.parse(data);
    const heroes = file.heroes.map(({ hero }) => hero);
    const inBounds = heroes.every(
      (hero) =>
        Math.max(hero.stamina, hero.fate, hero.gold, hero.xp) <= MAX_VALUE &&
        hasSkills(hero, rulesOfFile(file).skills),
    );
    return inBounds && areSelfContained({ heroes, cards: file.cards })
      ? { file }
      : { fault: "damaged" };
  } catch {
    // Besides the schema's refusal, this catches nesting too deep to check.
    return { fault: "damaged" };
  }
}

function freeId(id: string, taken: ReadonlySet<string>): string {
  let free = id;
  for (let attempt = 1; taken.has(free); attempt++)
    free = `${id}-carried${attempt > 1 ? `-${attempt}` : ""}`;
  return free;
}

/**
 * Prepares the heroes of a file to join an adventure, which may already have guests. A card that
 * the adventure also has, with the same title and rules, counts as that card. Any other card, and
 * each hero, keeps its definition under an id that is not taken.
 */
export function welcome(
  host: Pick<Adventure, "heroes" | "cards">,
  file: HeroFile,
): { guests: Guests; entrants: Entrant[] } {
  const hostCards = new Map(host.cards.map((card) => [card.id, card]));
  const brought = new Map(file.cards.map((card) => [card.id, card]));
  const fits = (card: Card): boolean => {
    const other = hostCards.get(card.id);
    return (
      !other ||
      // A heroes file may have plain spaces in a title where the script has no-break ones.
      (other.title.normalize("NFKC") === card.title.normalize("NFKC") &&
        structureHash({ kind: "card", of: other }) === structureHash({ kind: "card", of: card }))
    );
  };
  const cardIds = new Set([...hostCards.keys(), ...brought.keys()]);
  const renamed = new Map<string, string>();
  for (const { id } of file.cards) {
    if (hostCards.has(id) && !cardWithDependencies(brought, id)?.every(fits))
      renamed.set(id, freeId(id, cardIds));
  }
  const cardId = (id: string): string => renamed.get(id) ?? id;
  const cards = file.cards.map((card) => ({
    ...rewritten(card, (key, value) => (key === "card" ? cardId(String(value)) : value)),
    id: cardId(card.id),
  }));

  const taken = new Set(host.heroes.map(({ id }) => id));
  const arrivals = file.heroes.map(({ hero, uses }) => {
    const id = freeId(hero.id, taken);
    taken.add(id);
    return { hero: { ...hero, id, cards: hero.cards.map(cardId) }, uses };
  });
  return {
    guests: { heroes: arrivals.map(({ hero }) => hero), cards },
    entrants: arrivals.map(({ hero, uses }) => ({ hero: hero.id, uses })),
  };
}
