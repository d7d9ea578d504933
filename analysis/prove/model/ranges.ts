import type { Condition } from "../../../ir/condition.ts";
import type { Formula } from "../../../ir/formula.ts";
import { compare } from "../../../runtime/game/conditions.ts";
import { operate } from "../../../runtime/game/formulas.ts";
import { exactly, judged, type Range, type Truth } from "./graph.ts";

export type Reading = Exclude<Formula, number | { left: Formula }>;

/** All that a formula can come to, given the ranges of what it reads. */
export function spanOf(formula: Formula, leaf: (reading: Reading) => Range): Range {
  if (typeof formula === "number") return exactly(formula);
  if (!("left" in formula)) return leaf(formula);
  const left = spanOf(formula.left, leaf);
  const right = spanOf(formula.right, leaf);
  // A quotient is at its largest beside 0.
  const turns = formula.kind.startsWith("/")
    ? [-1, 0, 1].filter((n) => right[0] < n && n < right[1])
    : [];
  const corners = left.flatMap((a) => [...right, ...turns].map((b) => operate(formula.kind, a, b)));
  return [Math.min(...corners), Math.max(...corners)];
}

export function compareRanges(
  operator: Extract<Condition, { kind: "compare" }>["operator"],
  left: Range,
  right: Range,
): Truth {
  const [least, most] = [left[0] - right[1], left[1] - right[0]];
  const differences = least < 0 && most > 0 ? [least, 0, most] : [least, most];
  const holds = (difference: number): boolean => compare(operator, difference, 0);
  return judged(differences.every(holds), differences.some(holds));
}

export const plus = (a: Range, b: Range): Range => [a[0] + b[0], a[1] + b[1]];
export const less = (a: Range, b: Range): Range => [a[0] - b[1], a[1] - b[0]];
export const noLessThan = (floor: number, [least, most]: Range): Range => [
  Math.max(floor, least),
  Math.max(floor, most),
];
/** A change that may or may not apply. */
export const orNothing = ([least, most]: Range): Range => [Math.min(0, least), Math.max(0, most)];
