import * as z from "zod/mini";
import { condition } from "./condition.ts";
import { count, id, mode, result, skill, stat } from "./terms.ts";

/** The id of a hero (`oda`, or `oda-2` for her twin) or of a companion. */
const who = id;
const value = z.union([stat, skill]);

/** The lines that a playtest can both set and expect. */
const facts = [
  // `oda has CARD`, `oda lacks CARD`
  z.object({ kind: z.literal("card"), who, card: id, held: z.boolean() }),
  // `warden 2 stamina 1`
  z.object({ kind: z.literal("opponent-stamina"), opponent: id, number: count, value: count }),
  // `warden 2 has CARD`, `warden 2 lacks CARD`
  z.object({
    kind: z.literal("opponent-card"),
    opponent: id,
    number: count,
    card: id,
    held: z.boolean(),
  }),
  // `start player oda`
  z.object({ kind: z.literal("start-player"), who }),
] as const;

/** What follows `given` and `narrator sets`. */
export const setting = z.discriminatedUnion("kind", [
  // `oda stamina 1`, `oda strength 12`, `oda max stamina 6`
  z.object({
    kind: z.literal("value"),
    who,
    name: z.union([value, z.literal("max-stamina")]),
    value: z.int(),
  }),
  // `FLAG`, `not FLAG`
  z.object({ kind: z.literal("flag"), flag: id, value: z.boolean() }),
  // `COUNTER 3`
  z.object({ kind: z.literal("counter"), counter: id, value: count }),
  // `VARIABLE VALUE`
  z.object({ kind: z.literal("variable"), variable: id, value: id }),
  // `visited SCENE`, `not visited SCENE`
  z.object({ kind: z.literal("visited"), scene: id, value: z.boolean() }),
  // `narrator-fate 2`
  z.object({ kind: z.literal("narrator-fate"), value: count }),
  ...facts,
  // `mode gentle`
  z.object({ kind: z.literal("mode"), mode }),
]);
export type Setting = z.infer<typeof setting>;

const expectation = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("value"), who, name: value, value: z.int() }),
  ...facts,
  z.object({ kind: z.literal("condition"), condition }),
  // A scene, or the interlude that is being played.
  z.object({ kind: z.literal("scene"), scene: id }),
  // `expect ending` has no result, and fits any.
  z.object({
    kind: z.literal("ending"),
    result: z.nullable(result),
    title: z.nullable(z.string()),
  }),
  z.object({ kind: z.enum(["read", "not-read"]), words: z.string() }),
  // `expect locked "Title"`, of an option, a question, a special action or a ware.
  z.object({
    kind: z.literal("offer"),
    title: z.string(),
    status: z.enum(["offered", "locked", "hidden"]),
    denied: z.boolean(),
  }),
  // `expect shown letter`, of a handout, a map or a place.
  z.object({ kind: z.literal("shown"), name: id, denied: z.boolean() }),
  z.object({ kind: z.literal("stuck") }),
]);
export type Expectation = z.infer<typeof expectation>;

/** A trailing `now`: the move is made at an open offer instead of declining it. */
const now = z.boolean();

const step = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("roll"),
    who,
    successes: count,
    of: z.nullable(count),
    skill: z.nullable(skill),
  }),
  z.object({ kind: z.literal("push"), who, successes: count }),
  // `oda uses CARD`, `oda uses CARD "Action title"`, `oda uses CARD rolling 1`, and
  // `oda uses CARD line 2` where a card has several lines that fit (counted from 1).
  z.object({
    kind: z.literal("use"),
    who,
    card: id,
    title: z.nullable(z.string()),
    line: z.nullable(count),
    rolling: z.nullable(count),
    now,
  }),
  // `oda attacks`, `oda attacks warden 2 with ranged combat`, `oda attacks with CARD line 2`
  z.object({
    kind: z.literal("attack"),
    who,
    opponent: z.nullable(id),
    number: z.nullable(count),
    skill: z.nullable(skill),
    card: z.nullable(id),
    line: z.nullable(count),
  }),
  z.object({ kind: z.literal("do"), who, action: id }),
  z.object({ kind: z.literal("revive"), who, now }),
  z.object({ kind: z.literal("wait"), who }),
  // `oda gives CARD to pell`
  z.object({ kind: z.literal("give"), who, card: id, to: who, now }),
  // `name` is a hero, a companion or an opponent, whichever the open question asks for.
  z.object({ kind: z.literal("pick"), name: id, number: z.nullable(count) }),
  // `pick oda, pell`, or `pick nobody` with no names. A plain `pick` serves for one hero.
  z.object({ kind: z.literal("pick-several"), names: z.array(who) }),
  // `draw moss`: a variable's value.
  z.object({ kind: z.literal("draw"), value: id }),
  // `choose "Text"`, or `choose "Text" 2` for the second open option with that text.
  z.object({ kind: z.enum(["choose", "ask"]), title: z.string(), nth: count }),
  z.object({ kind: z.literal("die"), value: count }),
  z.object({ kind: z.literal("take"), action: id }),
  z.object({ kind: z.literal("mercy"), opponent: id, now }),
  // `oda buys CARD`; `for xp` says which price where there are two.
  z.object({ kind: z.literal("buy"), who, card: id, currency: z.nullable(stat) }),
  z.object({ kind: z.literal("train"), who, skill, currency: z.nullable(stat) }),
  // `pass` declines the open offer.
  z.object({ kind: z.literal("pass") }),
  // `oda improvises stealth [4]`
  z.object({ kind: z.literal("improvise"), who, skill, target: count, now }),
  // `narrator grants 2 dice`, after an improvised success.
  z.object({ kind: z.literal("grant"), dice: count }),
  // `narrator charges 1 stamina`, after an improvised failure.
  z.object({ kind: z.literal("charge"), stat: z.enum(["stamina", "fate"]), amount: count }),
  // `oda adds 2 dice`: granted dice, before a roll.
  z.object({ kind: z.literal("add-dice"), who, dice: count }),
  // `narrator sets …`
  z.object({ kind: z.literal("set"), setting, now }),
  // `narrator jumps to SCENE`
  z.object({ kind: z.literal("jump"), scene: id, now }),
  // `oda joins` takes the last seat; `oda joins at seat 2` another.
  z.object({ kind: z.literal("join"), hero: id, seat: z.nullable(count), now }),
  // `oda leaves`
  z.object({ kind: z.literal("leave"), who, now }),
  z.object({ kind: z.literal("expect"), expectation }),
]);
export type Step = z.infer<typeof step>;

export const playtest = z.object({
  title: z.string(),
  // Hero ids in seat order; twins repeat one.
  party: z.array(id),
  mode,
  start: z.nullable(id),
  givens: z.array(setting),
  steps: z.array(step),
});
export type Playtest = z.infer<typeof playtest>;
