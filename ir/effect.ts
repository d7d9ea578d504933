import * as z from "zod/mini";
import { formula } from "./formula.ts";
import { duration, id, skill, stat } from "./terms.ts";

/** `with CARD` or `without CARD`. */
const cardFilter = z.object({ card: id, held: z.boolean() });
export type CardFilter = z.infer<typeof cardFilter>;

/** The heroes whom a line applies to: `each other hero`, `one conscious hero with CARD`. */
export const heroSet = z.object({
  kind: z.literal("heroes"),
  others: z.boolean(),
  conscious: z.boolean(),
  filter: z.nullable(cardFilter),
});
export type HeroSet = z.infer<typeof heroSet>;

/** The opponents of one kind, or of any kind where none is named. */
export const opponentSet = z.object({
  kind: z.literal("opponents"),
  opponent: z.nullable(id),
  // Written as `the abbot`, which plays as `one abbot`.
  sole: z.optional(z.boolean()),
  filter: z.nullable(cardFilter),
});
export type OpponentSet = z.infer<typeof opponentSet>;

export const who = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["the-hero", "the-opponent", "start-player"]) }),
  // `the party`, which only gains and loses gold.
  z.object({ kind: z.literal("party") }),
  z.object({ kind: z.literal("companion"), companion: id }),
  z.object({
    kind: z.enum(["each", "one", "random"]),
    of: z.discriminatedUnion("kind", [heroSet, opponentSet]),
  }),
]);
export type Who = z.infer<typeof who>;

export const effect = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["gain", "lose"]), stat, amount: formula }),
  // For heroes and companions only.
  z.object({ kind: z.enum(["gain-skill", "lose-skill"]), skill, amount: formula }),
  z.object({ kind: z.literal("gain-card"), card: id, until: z.nullable(duration) }),
  z.object({ kind: z.literal("lose-card"), card: id }),
  // `loses all CARD`. With no card, it is `loses all items`.
  z.object({ kind: z.literal("lose-all"), card: z.nullable(id) }),
  // `the hero gives CARD to another hero`. The effect is on the hero who gets the item.
  z.object({ kind: z.literal("receive-card"), card: id }),
  // `heal` is `regains all stamina`.
  z.object({ kind: z.enum(["heal", "lose-action"]) }),
  // For opponents only.
  z.object({ kind: z.enum(["withdraw", "return", "defeat"]) }),
  // For companions only.
  z.object({ kind: z.enum(["join", "leave"]) }),
]);
export type Effect = z.infer<typeof effect>;
