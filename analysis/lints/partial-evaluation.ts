import type { Condition } from "../../ir/condition.ts";
import type { Formula } from "../../ir/formula.ts";
import { compare } from "../../runtime/game/conditions.ts";
import { operate } from "../../ir/arithmetic.ts";

/** What is known of a game. Null stands for a value or a condition that could be anything. */
export interface KnownState {
  value: (formula: Exclude<Formula, number>) => number | null;
  truth: (condition: Condition) => boolean | null;
  /** Asked about a comparison whose numbers are not known. */
  compared?: (condition: Condition) => boolean | null;
}

/** Whether a formula is just a number, in digits or by its name. */
export function isNumber(formula: Formula): boolean {
  return typeof formula === "number" || formula.kind === "named";
}

export function partialValue(formula: Formula, known: KnownState): number | null {
  if (typeof formula === "number") return formula;
  if (!("left" in formula)) return known.value(formula);
  const [left, right] = [partialValue(formula.left, known), partialValue(formula.right, known)];
  return left === null || right === null ? null : operate(formula.kind, left, right);
}

/** Whether a condition holds, or null if that depends on what is not known. */
export function partialTruth(condition: Condition, known: KnownState): boolean | null {
  switch (condition.kind) {
    case "not": {
      const inner = partialTruth(condition.operand, known);
      return inner === null ? null : !inner;
    }
    case "and":
    case "or": {
      const decisive = condition.kind === "or";
      const truths = condition.operands.map((operand) => partialTruth(operand, known));
      return truths.includes(decisive) ? decisive : truths.includes(null) ? null : !decisive;
    }
    case "compare": {
      const left = partialValue(condition.left, known);
      const right = partialValue(condition.right, known);
      return left === null || right === null
        ? (known.compared?.(condition) ?? null)
        : compare(condition.operator, left, right);
    }
    default:
      return known.truth(condition);
  }
}
