import * as z from "zod/mini";
import { card } from "./card.ts";
import { companion, hero, opponent } from "./cast.ts";
import { playtest } from "./playtest.ts";
import { prose } from "./prose.ts";
import { block } from "./statement.ts";
import { count, id, mode } from "./terms.ts";

export const IR_VERSION = 1;

const partySizes = z.object({ min: count, max: count });

const interlude = z.object({ id, title: z.string(), partyDown: z.nullable(block), body: block });
export type Interlude = z.infer<typeof interlude>;

const scene = z.extend(interlude, { act: z.nullable(count) });
export type Scene = z.infer<typeof scene>;

const counter = z.object({ id, title: z.nullable(z.string()), max: count });

/** `balance 70% to 95% for 3 to 5 heroes, mode gentle, policy sensible-1, 2000 games` */
const goal = z.object({
  percent: z.object({ min: count, max: count }),
  heroes: partySizes,
  mode,
  policy: z.nullable(id),
  games: z.nullable(count),
});
export type Goal = z.infer<typeof goal>;

export const adventure = z.object({
  format: z.literal("tableread-adventure"),
  version: z.literal(IR_VERSION),
  id,
  title: z.string(),
  blurb: prose,
  author: z.nullable(z.string()),
  language: z.string(),
  party: partySizes,
  partyDown: z.nullable(block),
  acts: z.array(z.object({ number: count, title: z.string() })),
  scenes: z.array(scene).check(z.minLength(1)),
  interludes: z.array(interlude),
  // Every flag that the script names, in order of first mention.
  flags: z.array(id),
  counters: z.array(counter),
  heroes: z.array(hero),
  companions: z.array(companion),
  cards: z.array(card),
  opponents: z.array(opponent),
  goals: z.array(goal),
  playtests: z.array(playtest),
});
export type Adventure = z.infer<typeof adventure>;
