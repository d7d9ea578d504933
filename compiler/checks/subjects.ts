import type { Condition } from "../../ir/condition.ts";
import type { Formula } from "../../ir/formula.ts";

/** A part of a game's state that can change within a scene. */
export type Subject = `${"flag" | "counter" | "variable"} ${string}` | "combat" | "party";

function subjectsOfFormula(formula: Formula): Subject[] {
  if (typeof formula === "number") return [];
  if ("left" in formula) return [formula.left, formula.right].flatMap(subjectsOfFormula);
  switch (formula.kind) {
    case "named":
    case "heroes":
      return [];
    case "counter":
      return [`counter ${formula.counter}`];
    case "turn":
    case "number-of":
    case "stamina-of":
      return ["combat"];
    default:
      return ["party"];
  }
}

/** What a condition asks about. */
export function subjectsOf(condition: Condition): Subject[] {
  switch (condition.kind) {
    case "and":
    case "or":
      return condition.operands.flatMap(subjectsOf);
    case "not":
      return subjectsOf(condition.operand);
    case "compare":
      return [condition.left, condition.right].flatMap(subjectsOfFormula);
    case "visited":
    case "came-from":
      return [];
    case "flag":
      return [`flag ${condition.flag}`];
    case "variable":
      return [`variable ${condition.variable}`];
    case "same-value":
      return [`variable ${condition.variable}`, `variable ${condition.other}`];
    case "opponent-has":
    case "defeated":
    case "against":
    case "same-target":
      return ["combat"];
    default:
      return ["party"];
  }
}
