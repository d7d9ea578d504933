import * as z from "zod/mini";
import { card } from "./card.ts";
import { character, companion, hero, opponent } from "./cast.ts";
import { formula } from "./formula.ts";
import { handout } from "./handout.ts";
import { icon, illustrated } from "./illustration.ts";
import { playtest } from "./playtest.ts";
import { presentation } from "./presentation.ts";
import { prose } from "./prose.ts";
import { rules } from "./rules.ts";
import { block, whenBlock } from "./statement.ts";
import { count, id, mode } from "./terms.ts";

export const IR_VERSION = 1;

const partySizes = z.object({ min: count, max: count });

const interlude = z.object({
  id,
  title: z.string(),
  // An interlude with parameters has a copy for each set of values. This is its id as written.
  copyOf: z.optional(id),
  partyDown: z.nullable(block),
  body: block,
});
export type Interlude = z.infer<typeof interlude>;

const scene = z.extend(z.omit(interlude, { copyOf: true }), {
  act: z.nullable(count),
  ...illustrated,
  // `at well`
  place: z.optional(id),
});
export type Scene = z.infer<typeof scene>;

const counter = z.object({
  id,
  title: z.nullable(z.string()),
  max: count,
  // `starts at`. It depends on nothing but the party's size.
  start: z.optional(formula),
});

/** A declared `number`. Formulas carry its values, so only tools and the book read this. */
const number = z.object({
  id,
  value: formula,
  sizes: z.array(z.object({ heroes: partySizes, value: formula })),
  // What `tune` may choose from.
  range: z.nullable(z.object({ min: z.int(), max: z.int() })),
});
export type NamedNumber = z.infer<typeof number>;

const variable = z.object({
  id,
  values: z.array(z.object({ id, title: z.string() })).check(z.minLength(1)),
});
export type Variable = z.infer<typeof variable>;

/** `balance 70% to 95% for 3 to 5 heroes, mode gentle, policy sensible-1, 2000 games` */
const goal = z.object({
  percent: z.object({ min: count, max: count }),
  heroes: partySizes,
  mode,
  policy: z.nullable(id),
  games: z.nullable(count),
  // `for ending "Title"`: the games with this ending are counted, in place of the victories.
  ending: z.optional(z.string()),
  // `for each culprit`: the goal is to hold for each value that is drawn for this variable.
  each: z.optional(id),
});
export type Goal = z.infer<typeof goal>;

export const adventure = z.object({
  format: z.literal("tableread-adventure"),
  version: z.literal(IR_VERSION),
  id,
  title: z.string(),
  icon: z.optional(icon),
  blurb: prose,
  author: z.nullable(z.string()),
  language: z.string(),
  ...presentation.shape,
  party: partySizes,
  // Left out where the script declares none. See `rulesOf`.
  rules: z.optional(rules),
  partyDown: z.nullable(block),
  acts: z.array(z.object({ number: count, title: z.string() })),
  scenes: z.array(scene).check(z.minLength(1)),
  interludes: z.array(interlude),
  // Every flag that the script names, in order of first mention.
  flags: z.array(id),
  counters: z.array(counter),
  // These are left out where they would be empty.
  characters: z.optional(z.array(character)),
  handouts: z.optional(z.array(handout)),
  totals: z.optional(z.array(z.object({ id, title: z.string() }))),
  numbers: z.optional(z.array(number)),
  variables: z.optional(z.array(variable)),
  // Every scene that a `visited` names, in playtests too.
  visits: z.optional(z.array(id)),
  // Some formula reads `score`.
  readsScore: z.optional(z.boolean()),
  // Some condition is a `came from`, in playtests too.
  readsPreviousScene: z.optional(z.boolean()),
  // The `when` and `whenever` blocks at the left margin.
  triggers: z.optional(z.array(whenBlock)),
  heroes: z.array(hero),
  companions: z.array(companion),
  cards: z.array(card),
  opponents: z.array(opponent),
  goals: z.array(goal),
  playtests: z.array(playtest),
});
export type Adventure = z.infer<typeof adventure>;
