import { sumBy } from "es-toolkit";
import * as z from "zod/mini";
import { condition } from "./condition.ts";
import { formula, price } from "./formula.ts";
import { illustrated } from "./illustration.ts";
import { prose, titled } from "./prose.ts";
import { block } from "./statement.ts";
import { adds, count, id, limit, skill } from "./terms.ts";

/** The rolls that a card's line applies to: `on all`, `on attack`, `on climbing or running`. */
const affectedRolls = z.array(z.union([z.enum(["all", "attack", "defence"]), skill]));
export type AffectedRolls = z.infer<typeof affectedRolls>;

const terms = {
  price: z.nullable(price),
  limit: z.nullable(limit),
  condition: z.nullable(condition),
};

/** What sets off a card's `when …` or `at …` block. */
const cardTrigger = z.enum(["gained", "lost", "wounded", "turn-start", "turn-end", "act-end"]);
export type Moment = z.infer<typeof cardTrigger>;

const cardLine = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("dice"),
    adds: z.optional(adds),
    amount: formula,
    scope: affectedRolls,
    party: z.boolean(),
    condition: z.nullable(condition),
  }),
  z.object({
    kind: z.literal("boost"),
    adds: z.optional(z.literal("score")),
    amount: formula,
    scope: affectedRolls,
    party: z.optional(z.boolean()),
    ...terms,
  }),
  z.object({
    kind: z.literal("reroll"),
    scope: affectedRolls,
    party: z.optional(z.boolean()),
    ...terms,
  }),
  z.object({ kind: z.literal("guard"), ...terms }),
  z.object({
    kind: z.literal("attack"),
    // With a skill, `dice` is 0.
    skill: z.optional(skill),
    dice: formula,
    damage: z.optional(formula),
    area: z.boolean(),
    onHit: block,
    ...terms,
  }),
  // `damage d8`: what the holder's hits do.
  z.object({ kind: z.literal("hit-damage"), amount: formula }),
  z.object({ kind: z.literal("action"), ...titled, body: block, ...terms }),
  z.object({
    kind: z.literal("damage"),
    side: z.enum(["dealt", "taken"]),
    amount: formula,
    ...terms,
  }),
  // `-1 attack` and `+1 defense`, on an opponent's card.
  z.object({
    kind: z.literal("rating"),
    rating: z.enum(["attack", "defense"]),
    amount: formula,
    condition: z.nullable(condition),
  }),
  // `counts 5 as weight`
  z.object({ kind: z.literal("counts"), total: id, amount: count }),
  // Its holder cannot wake. The compiler adds blocks, which are `implied`, for falling and waking.
  z.object({ kind: z.literal("out-of-play") }),
  z.object({
    kind: z.literal("hook"),
    moment: cardTrigger,
    implied: z.optional(z.boolean()),
    body: block,
  }),
]);
export type CardLine = z.infer<typeof cardLine>;
export type CardLineOf<Kind extends CardLine["kind"]> = Extract<CardLine, { kind: Kind }>;

const face = { title: z.string(), prose, ...illustrated, lines: z.array(cardLine) };

export const card = z.discriminatedUnion("kind", [
  z.object({ id, kind: z.enum(["ability", "item"]), ...face }),
  z.object({ id, kind: z.literal("condition"), ...face, secret: z.optional(z.boolean()) }),
]);
export type Card = z.infer<typeof card>;

/** Whether the players are not shown a card. */
export const isSecretCard = (one: Card | undefined): boolean =>
  one?.kind === "condition" && one.secret === true;

/** What one copy of a card adds to a `total`. */
export function countsAs({ lines }: Card, total: string): number {
  return sumBy(lines, (line) => (line.kind === "counts" && line.total === total ? line.amount : 0));
}

/** The lines that the author wrote. */
export function writtenLines({ lines }: Card): CardLine[] {
  return lines.filter((line) => !("implied" in line));
}
