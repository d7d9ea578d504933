import * as z from "zod/mini";
import type { Setup } from "../../ir/saga/setup.ts";
import { amount, benefit, id, ids, limits, shelf } from "./shelf.ts";
import { killer, shadowFate, taking } from "./state.ts";

const choice = z.nullable(id);

const setup = z.object({
  hero: choice,
  people: choice,
  heroKit: ids,
  mentor: choice,
  mentorKit: ids,
  gift: choice,
  shadow: choice,
  shadowCards: ids,
  elixir: z.nullable(z.object({ kind: z.enum(["artifact", "ability"]), id })),
}) satisfies z.ZodMiniType<Setup>;

/** Both armies. Followers and enemies are given as their AP. */
const muster = z.object({
  followers: amount,
  // Which of the artifacts and spells that count against the hero's rank are taken along.
  carry: ids,
  company: z.array(z.object({ character: id, followers: amount })),
  enemies: amount,
  // The shadow player's own hero, if it joins.
  rival: z.nullable(z.object({ carry: ids })),
  // The most that each army may cost. Only a free battle may do without.
  limits: z.nullable(limits),
  // This is the last battle before Act 3.
  last: z.boolean(),
});
export type Muster = z.infer<typeof muster>;

/** One hero's battle. */
const tally = z.object({
  // The AP that the hero eliminated, and the AP of friends that the enemy did.
  enemies: amount,
  friends: amount,
  woundsGiven: amount,
  woundsTaken: amount,
  unwounded: z.boolean(),
  heroesKilled: amount,
  killedBy: z.nullable(killer),
  companionsKilled: ids,
  taken: z.array(taking),
  recovered: ids,
});
export type Tally = z.infer<typeof tally>;

const report = z.object({
  won: z.boolean(),
  // Who killed the shadow.
  shadow: shadowFate,
  hero: tally,
  rival: z.nullable(tally),
});
export type Report = z.infer<typeof report>;

export const sagaAnswer = z.discriminatedUnion("kind", [
  // Legal at any question.
  z.object({ kind: z.literal("add"), shelf }),
  z.object({ kind: z.literal("begin"), setup }),
  z.object({ kind: z.literal("play"), scenario: choice }),
  z.object({ kind: z.literal("muster"), muster }),
  z.object({ kind: z.literal("stake"), cards: ids }),
  z.object({ kind: z.literal("report"), report }),
  z.object({ kind: z.literal("dice"), values: z.array(z.number()) }),
  z.object({ kind: z.literal("spend"), xp: amount }),
  z.object({ kind: z.literal("buy"), card: id, for: choice }),
  z.object({ kind: z.literal("shadow-card"), card: id }),
  z.object({ kind: z.literal("benefit"), benefit }),
  z.object({ kind: z.enum(["done", "pass", "retire", "new-hero", "stand-down"]) }),
]);
export type SagaAnswer = z.infer<typeof sagaAnswer>;
