import * as z from "zod/mini";

/** A name as the compiler leaves it: lower case and in Unicode form NFC. */
export const id = z.string().check(z.minLength(1));
export const count = z.int().check(z.minimum(0));

/** The skills of an adventure that declares none, in the order of a hero sheet. */
export const SKILLS = [
  "close-combat",
  "ranged-combat",
  "toughness",
  "reflexes",
  "charisma",
  "climbing",
  "knowledge",
  "perception",
  "running",
  "strength",
  "stealth",
  "willpower",
] as const;

/** One of the skills of the adventure's rules. */
export const skill = z.string().check(z.minLength(1));
export type Skill = string;

export const stat = z.enum(["stamina", "fate", "gold", "xp"]);
export type Stat = z.infer<typeof stat>;

export const mode = z.enum(["gentle", "standard", "hardcore"]);
export type Mode = z.infer<typeof mode>;

export const result = z.enum(["victory", "defeat", "neutral"]);
export type Result = z.infer<typeof result>;

const period = z.enum(["turn", "combat", "act"]);
export type Period = z.infer<typeof period>;

/** `once` is one time with no period, which means in the whole game. */
export const limit = z.object({ times: count, per: z.nullable(period) });
export type Limit = z.infer<typeof limit>;

export const duration = z.enum(["turn", "combat", "scene", "act", "used"]);
export type Duration = z.infer<typeof duration>;

/** What an amount adds to, if not to the dice of a pool. Advantage is 1, and disadvantage -1. */
export const adds = z.enum(["score", "advantage"]);
export type Adds = z.infer<typeof adds>;
