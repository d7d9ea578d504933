import * as z from "zod/mini";
import { condition } from "./condition.ts";
import { effect, heroSet, opponentSet, who } from "./effect.ts";
import { formula, hasDice, price } from "./formula.ts";
import { passage, titled } from "./prose.ts";
import { resultRange } from "./rules.ts";
import { adds, count, id, limit, result, skill } from "./terms.ts";

export type Block = Statement[];
export const block: z.ZodMiniType<Block> = z.array(
  z.lazy((): z.ZodMiniType<Statement> => statement),
);

/** `success`, `failure by 3`. With no `by`, the margin is 0. `result` is a named one's id. */
export const outcome = z.extend(resultRange, { result: z.optional(id), body: block });
export type Outcome = z.infer<typeof outcome>;

/** `+2 dice if CONDITION`, under a challenge. It is worked out for each hero who rolls. */
const modifier = z.object({ adds: z.optional(adds), amount: formula, condition });
export type Modifier = z.infer<typeof modifier>;

const challenge = z.object({
  kind: z.literal("challenge"),
  // `hero` is a plain `challenge`: `the hero` rolls if there is one, or else the group picks one.
  by: z.enum(["hero", "one", "each", "joint"]),
  skills: z.array(skill).check(z.minLength(1)),
  target: formula,
  dice: formula,
  // `with +2`, and `with advantage` (1) or `with disadvantage` (-1).
  bonus: z.optional(formula),
  advantage: z.optional(z.literal([1, -1])),
  modifiers: z.optional(z.array(modifier)),
  outcomes: z.array(outcome),
  best: block,
  worst: block,
  secret: z.optional(z.boolean()),
});

/** `needs CONDITION`: until it holds, the option, question or action is shown with a lock. */
const needs = z.optional(condition);

/** `unwise`, and `unwise unless CONDITION`. Only the simulator reads these. */
const wisdom = z.object({ unwise: z.optional(z.boolean()), unless: z.optional(condition) });
export type Wisdom = z.infer<typeof wisdom>;

const conditionalBlock = z.object({ condition, body: block });
export type ConditionalBlock = z.infer<typeof conditionalBlock>;

const option = z.object({
  ...titled,
  once: z.boolean(),
  ...wisdom.shape,
  needs,
  price: z.nullable(price),
  condition: z.nullable(condition),
  body: block,
});
export type Option = z.infer<typeof option>;

const choice = z.object({
  kind: z.literal("choice"),
  ...titled,
  // A `narrator choice`.
  secret: z.boolean(),
  options: z.array(option),
});

const ask = z.object({
  ...titled,
  // `every time`: its effects also happen when it is asked again.
  everyTime: z.optional(z.boolean()),
  once: z.optional(z.boolean()),
  ...wisdom.shape,
  needs,
  // A question with a price is either `once` or `every time`.
  price: z.optional(price),
  condition: z.nullable(condition),
  body: block,
});
export type Ask = z.infer<typeof ask>;

const conversation = z.object({
  kind: z.literal("conversation"),
  id,
  title: z.string(),
  opening: block,
  asks: z.array(ask),
  // `ends when CONDITION`
  endings: z.optional(z.array(conditionalBlock)),
  closing: block,
});

const ware = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("sell"),
    card: id,
    once: z.optional(z.boolean()),
    price,
    condition: z.nullable(condition),
  }),
  z.object({ kind: z.literal("train"), upTo: count, price, condition: z.nullable(condition) }),
]);
export type Ware = z.infer<typeof ware>;

const specialAction = z.object({
  id,
  ...titled,
  // The leading text: `>` is the introduction, `!` a note beside it.
  introduction: z.array(passage),
  limit: z.nullable(limit),
  untilSuccess: z.boolean(),
  fromTurn: count,
  ...wisdom.shape,
  needs,
  price: z.nullable(price),
  condition: z.nullable(condition),
  body: block,
});
export type SpecialAction = z.infer<typeof specialAction>;

/** A `when` block or, with `everyTime`, a `whenever` block. */
export const whenBlock = z.object({ condition, everyTime: z.optional(z.boolean()), body: block });
export type WhenBlock = z.infer<typeof whenBlock>;

const row = z.object({ from: count, to: count, once: z.optional(z.boolean()), body: block });
export type Row = z.infer<typeof row>;

const combat = z.object({
  kind: z.literal("combat"),
  id,
  title: z.string(),
  partyDown: z.nullable(block),
  // Text, `fight` and other plain statements as written, and then the narrator actions.
  opening: block,
  actions: z.array(specialAction),
  allies: z.array(z.object({ id, title: z.string(), body: block })),
  events: z.array(z.object({ at: z.enum(["start", "end"]), turn: z.nullable(count), body: block })),
  // `when CONDITION` and `whenever CONDITION`
  phases: z.array(whenBlock),
  // `ends when CONDITION`
  endings: z.array(conditionalBlock),
});

/** A value that a draw leaves out, always or while a condition holds. */
const exception = z.object({ value: id, condition: z.nullable(condition) });
export type Exception = z.infer<typeof exception>;

const statement = z.discriminatedUnion("kind", [
  passage,
  challenge,
  choice,
  conversation,
  combat,
  z.object({ kind: z.literal("show"), handout: id }),
  z.object({ kind: z.literal("reveal"), place: id }),
  z.object({ kind: z.literal("effect"), who, effect }),
  z.object({ kind: z.literal("flag"), flag: id, value: z.boolean() }),
  z.object({
    kind: z.literal("counter"),
    counter: id,
    change: z.enum(["add", "take", "set"]),
    amount: formula,
  }),
  // `set culprit to moss`. With no value, it is `set culprit at random`.
  z.object({
    kind: z.literal("variable"),
    variable: id,
    value: z.nullable(id),
    // One value at least is always left.
    except: z.optional(z.array(exception)),
  }),
  z.object({ kind: z.literal("if"), branches: z.array(conditionalBlock), otherwise: block }),
  z.object({ kind: z.literal("repeat"), times: formula, body: block }),
  // With no condition, it is a plain `repeat`, which only a jump leaves.
  z.object({ kind: z.literal("repeat-until"), condition: z.nullable(condition), body: block }),
  z.object({ kind: z.literal("for-each"), of: heroSet, body: block }),
  z.object({
    kind: z.literal("pick"),
    of: z.discriminatedUnion("kind", [heroSet, opponentSet]),
    // `pick a random hero`
    random: z.optional(z.boolean()),
    body: block,
  }),
  // `pick 1 to 3 heroes`. In `pick 2 heroes`, the least and the most are the same.
  z.object({
    kind: z.literal("pick-several"),
    of: heroSet,
    least: formula,
    most: formula,
    body: block,
  }),
  // `only heroes with CARD`. With no set, it is `only the hero`.
  z.object({
    kind: z.literal("only"),
    of: z.nullable(heroSet),
    partyDown: z.nullable(block),
    body: block,
  }),
  // `roll 2d6` has two dice of six sides.
  z.object({
    kind: z.literal("table"),
    dice: count,
    sides: count,
    secret: z.optional(z.boolean()),
    rows: z.array(row),
  }),
  // With no scene, it is `go back`.
  z.object({ kind: z.literal("go-to"), scene: z.nullable(id) }),
  z.object({ kind: z.literal("play"), interlude: id }),
  z.object({ kind: z.literal("end"), result, ...titled, body: block }),
  // `end combat`: the combat is over at its next check, and no `ends when` block runs.
  z.object({ kind: z.literal("end-combat") }),
  z.object({ kind: z.literal("fight"), opponent: id, amount: formula }),
  z.object({
    kind: z.literal("narrator-action"),
    id,
    ...titled,
    worth: count,
    body: block,
  }),
  z.object({
    kind: z.literal("shop"),
    title: z.string(),
    opening: z.array(passage),
    wares: z.array(ware),
  }),
]);

export type Statement = z.infer<typeof statement>;
export type StatementOf<Kind extends Statement["kind"]> = Extract<Statement, { kind: Kind }>;

/** Whether a statement only tells or shows the table something. Saves take no notice of these. */
export function isTelling({ kind }: { kind: unknown }): boolean {
  return kind === "text" || kind === "show" || kind === "reveal";
}

export function bodies(parts: readonly { body: Block }[]): Block[] {
  return parts.map((part) => part.body);
}

/**
 * The blocks that stand directly in a statement. A save numbers blocks in this order, so the order
 * for a released statement must never change.
 */
export function blocksOf(statement: Statement): Block[] {
  switch (statement.kind) {
    case "challenge":
      return [...bodies(statement.outcomes), statement.best, statement.worst];
    case "choice":
      return bodies(statement.options);
    case "conversation": {
      const { opening, asks, closing, endings = [] } = statement;
      return [opening, ...bodies(asks), closing, ...bodies(endings)];
    }
    case "combat": {
      const { opening, actions, allies, events, phases, endings, partyDown } = statement;
      return [
        opening,
        ...[actions, allies, events, phases, endings].flatMap(bodies),
        ...(partyDown ? [partyDown] : []),
      ];
    }
    case "if":
      return [...bodies(statement.branches), statement.otherwise];
    case "table":
      return bodies(statement.rows);
    case "shop":
      return [statement.opening];
    case "only":
      return statement.partyDown ? [statement.body, statement.partyDown] : [statement.body];
    case "repeat":
    case "repeat-until":
    case "for-each":
    case "pick":
    case "pick-several":
    case "end":
    case "narrator-action":
      return [statement.body];
    case "text":
    case "show":
    case "reveal":
    case "effect":
    case "flag":
    case "counter":
    case "variable":
    case "go-to":
    case "play":
    case "end-combat":
    case "fight":
      return [];
  }
}

/** Whether a statement's own amount has dice, so that `{rolled}` can follow it. */
export function rollsAmount(statement: Statement): boolean {
  if (statement.kind === "repeat") return hasDice(statement.times);
  const line = statement.kind === "effect" ? statement.effect : statement;
  return "amount" in line && hasDice(line.amount);
}
