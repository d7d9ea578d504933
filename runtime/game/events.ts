import * as z from "zod/mini";
import { setting } from "../../ir/playtest.ts";
import { passage, prose } from "../../ir/prose.ts";
import { result, skill, stat } from "../../ir/terms.ts";
import { gameCount as count, rollKind } from "./schemas.ts";

const text = z.string();
/** An index into `State.members`. */
const who = count;

/** One opponent by its kind and number, which unlike an index still make sense after the combat. */
const opponentRef = z.object({ opponent: text, number: count });
export type OpponentRef = z.infer<typeof opponentRef>;

/** The players must not learn of the event. */
const secret = z.optional(z.boolean());

const subject = z.union([who, opponentRef]);
export type Subject = z.infer<typeof subject>;

export const gameEvent = z.discriminatedUnion("kind", [
  passage,
  z.object({ kind: z.enum(["scene", "interlude"]), id: text, title: text }),
  // A handout or a map, with its braces filled in.
  z.object({ kind: z.literal("shown"), handout: text, prose, notes: prose }),
  // With `here`, the party is at the place.
  z.object({ kind: z.literal("revealed"), place: text, here: z.boolean() }),
  z.object({ kind: z.literal("act-ended"), act: count, paid: z.boolean() }),
  z.object({ kind: z.literal("stat"), subject, stat, change: z.int(), value: count }),
  z.object({ kind: z.enum(["card-gained", "card-lost"]), subject, card: text }),
  z.object({ kind: z.literal("card-used"), who, card: text }),
  z.object({ kind: z.literal("gave"), who, card: text, to: who }),
  z.object({ kind: z.literal("trained"), who, skill, value: count }),
  z.object({ kind: z.literal("skill"), who, skill, change: z.int(), value: count }),
  z.object({ kind: z.literal("variable"), variable: text, value: text }),
  // The heroes who are the party from now on, and those who are away.
  z.object({ kind: z.literal("split"), present: z.array(who), away: z.array(who) }),
  // Whom chance has picked.
  z.object({ kind: z.literal("drawn"), subject }),
  z.object({ kind: z.enum(["fell", "woke", "stunned", "skipped", "joined", "left"]), subject }),
  z.object({ kind: z.enum(["withdrew", "returned", "removed"]), subject: opponentRef }),
  z.object({ kind: z.enum(["waited", "revived", "start-player"]), who }),
  z.object({ kind: z.literal("counter"), counter: text, value: count }),
  z.object({
    kind: z.literal("rolled"),
    who,
    test: rollKind,
    skill: z.nullable(skill),
    dice: count,
    // The score. Under declared rules, `shown` is what the dice show.
    successes: z.int(),
    shown: z.optional(count),
    secret,
  }),
  // A boost or a reroll has a card, and a push has none.
  z.object({
    kind: z.literal("raised"),
    who,
    card: z.nullable(text),
    dice: count,
    // What those dice show. Under declared rules, `score` is the roll's new score.
    successes: count,
    score: z.optional(z.int()),
    again: z.optional(z.boolean()),
  }),
  // A joint challenge has no `who`.
  z.object({
    kind: z.literal("result"),
    who: z.nullable(who),
    test: rollKind,
    success: z.boolean(),
    successes: z.int(),
    target: count,
    // The id of a challenge's named result.
    result: z.optional(text),
    secret,
  }),
  // With `again`, the row has had its one time, and the dice are rolled again.
  z.object({
    kind: z.literal("die"),
    dice: count,
    sides: count,
    value: count,
    secret,
    again: z.optional(z.boolean()),
  }),
  z.object({ kind: z.literal("chose"), title: text, secret: z.boolean() }),
  z.object({
    kind: z.enum(["conversation", "asked", "shop", "combat", "combat-ended", "ally"]),
    title: text,
  }),
  z.object({ kind: z.literal("narrator-action"), id: text, title: text, worth: count }),
  z.object({ kind: z.literal("turn"), turn: count }),
  z.object({ kind: z.literal("arrived"), opponent: text, count }),
  z.object({
    kind: z.literal("action-opened"),
    id: text,
    title: text,
    introduction: z.array(z.omit(passage, { kind: true })),
  }),
  z.object({ kind: z.literal("special"), who, id: text, title: text }),
  z.object({ kind: z.literal("guarded"), who, instead: who }),
  z.object({
    kind: z.literal("hit"),
    who,
    foe: opponentRef,
    damage: z.int(),
    felled: z.array(opponentRef),
  }),
  // The opponent is immune to the attack.
  z.object({ kind: z.literal("unhurt"), who, foe: opponentRef }),
  z.object({ kind: z.literal("struck"), who, foe: opponentRef, damage: z.int() }),
  z.object({ kind: z.literal("mercy"), opponent: text }),
  z.object({ kind: z.literal("granted"), dice: count }),
  z.object({ kind: z.literal("set"), setting }),
  // With `split`, some heroes are away and only those present are down.
  z.object({ kind: z.literal("party-down"), split: z.optional(z.boolean()) }),
  z.object({ kind: z.literal("ended"), result, title: z.nullable(text), shown: z.optional(text) }),
]);

/** Something that happened, as plain JSON. Events hold secrets, so players see only `views/`. */
export type GameEvent = z.infer<typeof gameEvent>;

export type Listener = (event: GameEvent) => void;
