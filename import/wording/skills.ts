import { canBeSkill } from "../../grammar/lexer.ts";
import { SKILLS } from "../../ir/terms.ts";
import { slugOf } from "../draft/names.ts";
import { anyOf } from "./amounts.ts";

/** Dice pools with targets in brackets, which are the default rules, or a d20 against a DC. */
export type Dice = "pool" | "d20";

const ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const D20_SKILLS =
  "acrobatics,animal handling,arcana,athletics,deception,history,insight,intimidation,investigation,medicine,nature,perception,performance,persuasion,religion,sleight of hand,stealth,survival,fortitude,reflex,will,diplomacy,thievery,society,occultism,crafting,sense motive,disable device".split(
    ",",
  );

export const POOL_SKILL = `(?:${SKILLS.map((id) => id.replace("-", "[ -]?")).join("|")})`;
export const ABILITY = `(?:${anyOf([...ABILITIES, ...ABILITIES.map((name) => name.slice(0, 3))])})`;
export const D20_SKILL = `(?:${anyOf(D20_SKILLS)}|${ABILITY})`;

/** A word that the language keeps for itself, such as `defense`, gets an ending. */
export function skillId(name: string): string {
  const slug = slugOf(name).replace(/^(close|ranged)combat$/, "$1-combat");
  const isUsable = canBeSkill(slug) || slug.endsWith("-combat");
  return (
    ABILITIES.find((ability) => ability.slice(0, 3) === slug) ?? (isUsable ? slug : `${slug}-skill`)
  );
}

/** A skill as a statement names it. */
export function skillWords(id: string): string {
  return id.replace(/^(close|ranged)-combat$/, "$1 combat");
}
