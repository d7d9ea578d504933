import * as z from "zod/mini";
import type { SagaCard } from "../../ir/saga/card.ts";
import type { Character } from "../../ir/saga/character.ts";
import type { Scenario } from "../../ir/saga/scenario.ts";

// What players enter themselves is stored, and so must be checked without the IR's schemas.
// It has the IR's shapes, with plain paragraphs for prose and no adventure.

export const id = z.string().check(z.minLength(1));
export const count = z.int().check(z.minimum(0));
export const MAX_AMOUNT = 1_000_000;
/** A number that someone enters, bounded so that no sum of them outgrows a `count`. */
export const amount = count.check(z.maximum(MAX_AMOUNT));
export const ids = z.array(id);
export const act = z.literal([1, 2, 3]);
export const benefit = z.enum(["courage", "discipline", "stake", "xp", "mana", "resurrection"]);

const paragraphs = z.array(
  z.object({ kind: z.literal("paragraph"), children: z.array(z.string()) }),
);
export type Paragraphs = z.infer<typeof paragraphs>;

const named = { id, title: z.string(), prose: paragraphs };
export const ability = z.object({ id, title: z.string(), ap: amount, core: z.boolean() });

const character = z.object({
  ...named,
  people: z.nullable(id),
  rank: amount,
  ap: amount,
  ordinary: z.boolean(),
  traits: ids,
  abilities: z.array(ability),
  effects: z.array(z.object({ text: z.string(), self: z.boolean() })),
}) satisfies z.ZodMiniType<Character>;

const requirement = z.union([
  z.object({ kind: z.literal("rank"), least: amount }),
  z.object({
    kind: z.enum(["people", "trait", "ability", "character"]),
    names: ids,
    wanted: z.boolean(),
  }),
]);
const face = z.object({ ...named, requirements: z.array(requirement), actsAs: z.nullable(id) });
const cost = z.nullable(amount);

const card = z.discriminatedUnion("kind", [
  z.extend(face, {
    kind: z.literal("experience"),
    ap: amount,
    recovery: amount,
    exploit: z.string(),
    copies: amount.check(z.minimum(1)),
  }),
  z.extend(face, { kind: z.literal("artifact"), ap: cost, price: cost }),
  z.extend(face, { kind: z.literal("spell"), ap: cost, intensity: amount }),
  z.extend(face, { kind: z.literal("service"), price: amount, grants: z.array(benefit) }),
]) satisfies z.ZodMiniType<SagaCard>;

const deployment = z.enum(["battle", "hunt", "outflanking", "defense", "entrenchment", "siege"]);
export const limits = z.object({ hero: amount, shadow: amount });

const scenario = z.object({
  ...named,
  act,
  objective: z.string(),
  victory: paragraphs,
  defeat: paragraphs,
  victoryNumber: cost,
  rounds: amount,
  deployments: z.object({ hero: deployment, shadow: deployment }),
  limits,
  requires: ids,
  mustWin: z.boolean(),
  rewards: ids,
  casting: z.null(),
}) satisfies z.ZodMiniType<Scenario>;

export const shelf = z.object({
  characters: z.array(character),
  cards: z.array(card),
  scenarios: z.array(scenario),
});
export type Shelf = z.infer<typeof shelf>;

export function emptyShelf(): Shelf {
  return { characters: [], cards: [], scenarios: [] };
}
