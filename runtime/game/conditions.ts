import type { Condition } from "../../ir/condition.ts";
import { hasBit } from "./bits.ts";
import { activeOpponents, opponentAt, isDefeated } from "./combat/opponents.ts";
import { evaluate } from "./formulas.ts";
import type { Context } from "./frames.ts";
import type { Position } from "./game.ts";
import { findCompanion, holds, memberAt } from "./party.ts";
import { known } from "./script.ts";
import { NONE, type OpponentState } from "./state.ts";
import { valueOf } from "./variables.ts";

type Comparison = Extract<Condition, { kind: "compare" }>["operator"];

export function compare(operator: Comparison, left: number, right: number): boolean {
  switch (operator) {
    case "=":
      return left === right;
    case "!=":
      return left !== right;
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case ">":
      return left > right;
    case ">=":
      return left >= right;
  }
}

function ofKind(
  opponents: readonly OpponentState[],
  kind: string | null,
): readonly OpponentState[] {
  return kind === null ? opponents : opponents.filter((opponent) => opponent.opponent === kind);
}

/** A line with no condition always applies. */
export function isMet(
  position: Position,
  condition: Condition | null | undefined,
  context: Context,
): boolean {
  return !condition || isTrue(position, condition, context);
}

function isTrue(position: Position, condition: Condition, context: Context): boolean {
  const { script, state } = position;
  const { hero, foe } = context;
  switch (condition.kind) {
    case "flag":
      return hasBit(state.flags, known(script.flags, condition.flag));
    case "compare":
      return compare(
        condition.operator,
        evaluate(position, condition.left, context),
        evaluate(position, condition.right, context),
      );
    case "hero-has": {
      const has = (who: number): boolean => holds(memberAt(state, who), condition.card);
      if (condition.which === "the") return hero !== NONE && has(hero);
      return condition.which === "any" ? state.seats.some(has) : state.seats.every(has);
    }
    case "opponent-has":
      if (condition.which === "the")
        return foe !== NONE && holds(opponentAt(state, foe), condition.card);
      return ofKind(activeOpponents(state), condition.opponent).some(
        (one) => one.place === "present" && holds(one, condition.card),
      );
    case "defeated": {
      // After a combat, `defeated` tells how that combat went.
      const opponents = ofKind(state.combat?.foes ?? [], condition.opponent);
      return condition.which === "any"
        ? opponents.some(isDefeated)
        : opponents.length > 0 && opponents.every(isDefeated);
    }
    case "companion-defeated":
      return memberAt(state, findCompanion(state, condition.companion)).stamina === 0;
    case "companion-here":
      return memberAt(state, findCompanion(state, condition.companion)).present;
    case "against":
      return foe !== NONE && opponentAt(state, foe).opponent === condition.opponent;
    case "same-target":
      return hero !== NONE && foe !== NONE && memberAt(state, hero).lastTarget === foe;
    case "variable":
      return valueOf(position, condition.variable).id === condition.value;
    case "same-value":
      return valueOf(position, condition.variable).id === valueOf(position, condition.other).id;
    case "visited":
      return hasBit(state.marks, known(script.visits, condition.scene));
    case "came-from":
      return state.previousScene === condition.scene;
    case "not":
      return !isMet(position, condition.operand, context);
    case "and":
      return condition.operands.every((operand) => isMet(position, operand, context));
    case "or":
      return condition.operands.some((operand) => isMet(position, operand, context));
  }
}
