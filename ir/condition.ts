import * as z from "zod/mini";
import { formula } from "./formula.ts";
import { id } from "./terms.ts";

const simpleCondition = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("flag"), flag: id }),
  z.object({
    kind: z.literal("compare"),
    operator: z.enum(["=", "!=", "<", "<=", ">", ">="]),
    left: formula,
    right: formula,
  }),
  z.object({ kind: z.literal("hero-has"), which: z.enum(["the", "any", "every"]), card: id }),
  // `the opponent has CARD`, `any OPPONENT has CARD`. No opponent means any kind.
  z.object({
    kind: z.literal("opponent-has"),
    which: z.enum(["the", "any"]),
    opponent: z.nullable(id),
    card: id,
  }),
  // `all defeated` is `all` with no opponent.
  z.object({
    kind: z.literal("defeated"),
    which: z.enum(["any", "all"]),
    opponent: z.nullable(id),
  }),
  // `ID defeated`, `ID is here`
  z.object({ kind: z.enum(["companion-defeated", "companion-here"]), companion: id }),
  z.object({ kind: z.literal("against"), opponent: id }),
  z.object({ kind: z.literal("same-target") }),
  // `culprit is moss`
  z.object({ kind: z.literal("variable"), variable: id, value: id }),
  // `liar is culprit`: the two variables have values of the same id.
  z.object({ kind: z.literal("same-value"), variable: id, other: id }),
  // The scene is one of the adventure's `visits`.
  z.object({ kind: z.literal("visited"), scene: id }),
  // The adventure `readsPreviousScene`.
  z.object({ kind: z.literal("came-from"), scene: id }),
]);

export type Condition =
  | z.infer<typeof simpleCondition>
  | { kind: "not"; operand: Condition }
  | { kind: "and" | "or"; operands: Condition[] };

export const condition: z.ZodMiniType<Condition> = z.lazy(() =>
  z.discriminatedUnion("kind", [
    simpleCondition,
    z.object({ kind: z.literal("not"), operand: condition }),
    z.object({ kind: z.enum(["and", "or"]), operands: z.array(condition) }),
  ]),
);
