import * as z from "zod/mini";
import { formula } from "./formula.ts";
import { illustrated } from "./illustration.ts";
import { prose } from "./prose.ts";
import { block, outcome } from "./statement.ts";
import { count, id, skill } from "./terms.ts";

/** A value for each skill of the rules. */
export const skills = z.record(skill, z.int());
export type Skills = z.infer<typeof skills>;

export const hero = z.object({
  id,
  title: z.string(),
  prose,
  ...illustrated,
  stamina: count,
  fate: count,
  gold: count,
  xp: count,
  skills,
  // What the hero's hits do, in place of the rules' damage.
  damage: z.optional(formula),
  // An item is named once for each copy.
  cards: z.array(id),
});
export type Hero = z.infer<typeof hero>;

export const companion = z.object({
  id,
  title: z.string(),
  prose,
  ...illustrated,
  stamina: formula,
  skills,
});
export type Companion = z.infer<typeof companion>;

/** Someone who speaks. `prose` is how they look, and `notes` how to play them. */
export const character = z.object({ id, title: z.string(), prose, notes: prose, ...illustrated });
export type Character = z.infer<typeof character>;

const attack = z.object({
  title: z.nullable(z.string()),
  target: formula,
  skill,
  damage: formula,
  // `or defend with`
  defences: z.array(z.object({ skill, target: formula, outcomes: z.array(outcome) })),
  onHit: block,
});
export type Attack = z.infer<typeof attack>;

const targets = z.discriminatedUnion("kind", [
  z.object({
    kind: z.enum(["evenly", "every-hero", "start-player", "weakest", "chosen", "random", "nobody"]),
  }),
  z.object({ kind: z.literal("holder"), card: id }),
  z.object({ kind: z.literal("companion"), companion: id }),
]);

/** Attacks rolled with a skill; or a card's special attack or, if it has none, any by its holder. */
const means = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("skill"), skill }),
  z.object({ kind: z.literal("card"), card: id }),
]);
export type Means = z.infer<typeof means>;

export const opponent = z.object({
  id,
  title: z.string(),
  prose,
  ...illustrated,
  attacks: z.array(attack),
  defense: formula,
  stamina: formula,
  targets,
  horde: z.boolean(),
  immuneTo: z.optional(z.array(means)),
  hurtOnlyBy: z.optional(z.array(means)),
  cards: z.array(id),
  // The opponent's cost in army points, for a battle of a saga.
  ap: count,
});
export type Opponent = z.infer<typeof opponent>;
