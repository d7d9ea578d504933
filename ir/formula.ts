import * as z from "zod/mini";
import { count, id, skill, stat } from "./terms.ts";

const variable = z.discriminatedUnion("kind", [
  z.object({
    kind: z.enum(["heroes", "conscious", "turn", "narrator-fate", "party-gold", "score"]),
  }),
  z.object({ kind: z.literal("counter"), counter: id }),
  z.object({ kind: z.literal("hero-stat"), stat }),
  // `strength of the hero`
  z.object({ kind: z.literal("hero-skill"), skill }),
  // `number of torch`: the copies of a card that the heroes hold.
  z.object({ kind: z.literal("copies"), card: id }),
  // `weight`, over the cards of all the heroes, and `weight of the hero`.
  z.object({ kind: z.enum(["total", "hero-total"]), total: id }),
  // A declared `number`, with its value for a whole party of 1, 2 and so on up to 8 heroes.
  z.object({ kind: z.literal("named"), number: id, values: z.array(z.int()).check(z.length(8)) }),
  // `2d6`. It stands only in the amount of an effect, a counter, a `fight` or a `repeat`, and in
  // an opponent's Stamina, and in damage.
  z.object({ kind: z.literal("dice"), dice: count, sides: count }),
  z.object({ kind: z.enum(["number-of", "stamina-of"]), opponent: id }),
  z.object({ kind: z.literal("companion-stamina"), companion: id }),
]);

// `/` rounds up, and `/down` is `a / b rounded down`.
const operator = z.enum(["+", "-", "x", "/", "/down", "min", "max"]);

export type Formula =
  | number
  | z.infer<typeof variable>
  | { kind: z.infer<typeof operator>; left: Formula; right: Formula };

export const formula: z.ZodMiniType<Formula> = z.lazy(() =>
  z.union([
    z.int(),
    z.discriminatedUnion("kind", [
      variable,
      z.object({ kind: operator, left: formula, right: formula }),
    ]),
  ]),
);

export type DiceTerm = Extract<Formula, { kind: "dice" }>;

/** The dice of a formula, from left to right. */
export function diceTermsOf(formula: Formula): DiceTerm[] {
  if (typeof formula === "number") return [];
  if ("left" in formula) return [...diceTermsOf(formula.left), ...diceTermsOf(formula.right)];
  return formula.kind === "dice" ? [formula] : [];
}

export function hasDice(formula: Formula): boolean {
  if (typeof formula === "number") return false;
  return "left" in formula
    ? hasDice(formula.left) || hasDice(formula.right)
    : formula.kind === "dice";
}

export const price = z.object({
  amount: formula,
  currency: z.enum(["fate", "gold", "xp"]),
  // `for 30 party gold`, which the heroes pay together. No line of a card has it.
  party: z.optional(z.boolean()),
});
export type Price = z.infer<typeof price>;
