import * as z from "zod/mini";
import { skills } from "../../ir/cast.ts";
import { roll } from "../../ir/rules.ts";
import { adds, duration, mode, result, skill } from "../../ir/terms.ts";
import { PLAIN_FRAME_KINDS } from "../game/frames.ts";
import { MAX_DICE, MAX_PARTY, MAX_VALUE } from "../game/limits.ts";
import { gameCount as count, intWithin, rollKind } from "../game/schemas.ts";
import { PHASES } from "../game/state.ts";

const text = z.string();
const counts = z.array(count);
const index = intWithin(-1, MAX_VALUE);
const texts = z.array(text);
const bits = z.array(z.int());

/** A node of the script, as the key of its declaration and its number within that. */
const node = z.nullable(z.tuple([text, count]));
export type NodeRef = z.infer<typeof node>;

const task = { node, hero: index, foe: index, score: z.optional(z.int()) };

const held = z.array(
  z.object({
    card: text,
    until: z.nullable(z.enum([...duration.options, "spent"])),
    uses: counts,
  }),
);
const holder = {
  cards: held,
  former: held,
  stamina: count,
  maxStamina: count,
  stunned: z.boolean(),
};

const combat = z.object({
  node,
  turn: count,
  phase: z.enum(PHASES),
  cursor: count,
  check: z.boolean(),
  called: z.boolean(),
  foes: z.array(
    z.object({
      ...holder,
      opponent: text,
      number: count,
      place: z.enum(["present", "withdrawn", "removed"]),
    }),
  ),
  waiting: counts,
  actedAndLeft: z.optional(counts),
  hooks: z.array(z.object({ ...task, card: text })),
  deal: z.array(z.object({ foe: count, who: index, made: count })),
  mercies: texts,
  uses: counts,
  closed: bits,
  announced: bits,
  fired: bits,
});

const amount = { dice: z.int(), adds: z.optional(adds) };
const poolPart = z.union([
  z.object({ source: z.enum(["skill", "weapon", "challenge", "granted"]), ...amount }),
  z.object({ source: z.literal("card"), ...amount, card: text, line: count, holder: count }),
]);
const pool = z.object({
  skill: z.nullable(skill),
  target: count,
  dice: intWithin(0, MAX_DICE),
  parts: z.array(poolPart),
  roll: z.optional(roll),
  bonus: z.optional(z.int()),
  advantage: z.optional(z.literal([1, -1])),
});
const rolledDice = intWithin(0, MAX_DICE * 100);
const heroRoll = z.object({
  who: count,
  ways: z.array(pool),
  way: index,
  dice: rolledDice,
  successes: intWithin(-MAX_DICE * 100, MAX_DICE * 100),
  pushed: z.boolean(),
  boosts: texts,
  rerolls: texts,
});

const jump = z.nullable(z.object({ node, score: task.score }));
const rolled = z.optional(count);

const frame = z.discriminatedUnion("kind", [
  z.object({
    ...task,
    kind: z.literal("block"),
    next: count,
    told: z.optional(count),
    repeat: z.boolean(),
    rolled,
  }),
  z.object({
    ...task,
    kind: z.literal("group"),
    tasks: z.array(z.object(task)),
    jump,
  }),
  z.object({ ...task, kind: z.literal("trigger"), jump }),
  z.object({ ...task, kind: z.literal("only"), heroes: counts }),
  z.object({ ...task, kind: z.literal("amount"), targets: counts, values: counts }),
  z.object({
    ...task,
    kind: z.literal("roll"),
    test: rollKind,
    skill: z.nullable(skill),
    target: count,
    slots: z.array(heroRoll),
    started: z.boolean(),
    granted: z.array(z.object({ who: count, dice: count })),
  }),
  z.object({
    ...task,
    kind: z.literal("hit"),
    side: z.enum(["dealt", "taken"]),
    blows: z.array(z.object({ foe: count, damage: z.int() })),
    used: texts,
  }),
  z.object({ ...task, kind: z.literal("choice"), chosen: index }),
  z.object({ ...task, kind: z.literal("payer"), ask: index }),
  z.object({
    ...task,
    kind: z.literal("leave"),
    scene: text,
    stage: z.enum(["combat", "stack", "scene", "act-hooks", "act-cards", "act", "enter"]),
    rescued: z.boolean(),
  }),
  z.object({ ...task, kind: z.literal("special"), action: count, decided: z.boolean() }),
  z.object({ ...task, kind: z.literal("ruling"), success: z.boolean() }),
  z.object({ ...task, kind: z.literal("combat"), ending: index, rolled }),
  z.object({ ...task, kind: z.enum(PLAIN_FRAME_KINDS) }),
]);

const member = z.object({
  ...holder,
  id: text,
  sheet: text,
  title: text,
  twin: count,
  companion: z.boolean(),
  present: z.boolean(),
  fate: count,
  gold: count,
  xp: count,
  skills,
  lostSkills: z.optional(z.record(skill, count)),
  boosted: z.boolean(),
  lastTarget: index,
});

/**
 * A `State` that names things by id instead of by index, so that it means the same after the
 * adventure is edited. A block frame's `next` leaves out text, `show` and `reveal`, and
 * `told` says how many of those have been passed since the last that it counts.
 * `seats` are those of the whole party, since the stack says who is away.
 */
export const snapshotSchema = z.object({
  mode,
  paced: z.boolean(),
  members: z.array(member),
  seats: counts.check(z.minLength(1), z.maxLength(MAX_PARTY)),
  startPlayer: count,
  narratorFate: z.int(),
  granted: counts,
  scene: text,
  previousScene: z.optional(text),
  act: z.nullable(count),
  paidActs: counts,
  combat: z.nullable(combat),
  stack: z.array(frame),
  effort: count,
  ending: z.nullable(z.object({ result, title: z.nullable(text), shown: z.optional(text) })),
  xpAwarded: z.boolean(),
  halt: z.nullable(z.object({ reason: z.enum(["runaway", "no-next-scene", "scene-gone"]), node })),
  flags: texts,
  counters: z.array(z.object({ id: text, value: count })),
  variables: z.optional(z.array(z.object({ id: text, value: text }))),
  // For each declaration with a mark set: the labels of all its marks, and which are set.
  marks: z.array(z.object({ owner: text, labels: texts, set: counts })),
  // The lines of each card that has been used, in the order in which `uses` counts them.
  lines: z.array(z.object({ card: text, labels: texts })),
  // The key and the structure hash of each declaration that the snapshot refers to, and of the
  // rules where they are not the default.
  hashes: z.array(z.tuple([text, text])),
});
export type Snapshot = z.infer<typeof snapshotSchema>;
