import { spanOf } from "../../diagnostics/diagnostic.ts";
import type { Clauses } from "../../grammar/phrases/clauses.ts";
import type { ConditionSyntax } from "../../grammar/phrases/condition.ts";
import type { Token } from "../../grammar/token.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Price } from "../../ir/formula.ts";
import type { Wisdom } from "../../ir/statement.ts";
import type { Limit } from "../../ir/terms.ts";
import type { Context } from "../context.ts";
import { need, type Scope } from "../scope.ts";
import { lowerCount } from "./count.ts";
import { lowerFormula, lowerPrice } from "./formula.ts";
import { isValueOf, lowerIs } from "./variable.ts";

/** A kind of opponent, or null for the word `opponent`, which means any. */
export function kindOfOpponent(context: Context, name: Token): string | null {
  return name.terminal === "opponent" ? null : context.refer("opponent", name);
}

function defeated(context: Context, name: Token): Condition {
  if (context.isA("companion", name)) {
    return { kind: "companion-defeated", companion: context.refer("companion", name) };
  }
  const everyKind = name.terminal === "all" || name.terminal === "any";
  const opponent = everyKind ? null : context.refer("opponent", name, ["companion"]);
  return { kind: "defeated", which: name.terminal === "any" ? "any" : "all", opponent };
}

function lower(
  context: Context,
  scope: Scope,
  syntax: ConditionSyntax,
  inPlaytest: boolean,
): Condition {
  const inner = (part: ConditionSyntax): Condition =>
    lowerCondition(context, scope, part, inPlaytest);
  const span = spanOf(syntax.first, syntax.last);
  switch (syntax.kind) {
    case "and":
    case "or":
      return { kind: syntax.kind, operands: syntax.operands.map(inner) };
    case "not":
      return { kind: "not", operand: inner(syntax.operand) };
    case "compare":
      return {
        kind: "compare",
        operator: syntax.operator,
        left: lowerFormula(context, scope, syntax.left),
        right: lowerFormula(context, scope, syntax.right),
      };
    case "has": {
      const { which, holder } = syntax;
      const side = holder.terminal === "hero" ? "hero" : "opponent";
      if (which === "the") need(context, scope, side, `\`the ${side} has\``, span);
      if (side === "hero" || which === "every") {
        return { kind: "hero-has", which, card: context.refer("card", syntax.card) };
      }
      const opponent = kindOfOpponent(context, holder);
      return { kind: "opponent-has", which, opponent, card: context.refer("card", syntax.card) };
    }
    case "flag":
      return {
        kind: "flag",
        flag: inPlaytest
          ? context.refer("flag", syntax.name)
          : context.flag(syntax.name, "reference"),
      };
    case "defeated":
      return defeated(context, syntax.name);
    case "any-defeated":
      return { kind: "defeated", which: "any", opponent: kindOfOpponent(context, syntax.name) };
    case "is": {
      const { name, value } = syntax;
      if (value.terminal === "here")
        return { kind: "companion-here", companion: context.refer("companion", name) };
      return value.terminal === "defeated" && !isValueOf(context, name, value)
        ? defeated(context, name)
        : lowerIs(context, name, value);
    }
    case "visited":
      return { kind: "visited", scene: context.visit(syntax.name) };
    case "came-from":
      context.readsPreviousScene = true;
      return { kind: "came-from", scene: context.refer("scene", syntax.name) };
    case "against":
      need(context, scope, "opponent", "`against`", span);
      return { kind: "against", opponent: context.refer("opponent", syntax.name) };
    case "same-target":
      need(context, scope, "hero", "`same target`", span);
      return { kind: "same-target" };
  }
}

export function lowerCondition(
  context: Context,
  scope: Scope,
  syntax: ConditionSyntax,
  inPlaytest = false,
): Condition {
  return context.at(lower(context, scope, syntax, inPlaytest), syntax.first, syntax.last);
}

export function lowerIf(context: Context, scope: Scope, clauses: Clauses): Condition | null {
  context.clausesOnce(clauses);
  return clauses.condition ? lowerCondition(context, scope, clauses.condition) : null;
}

export function lowerNeeds(
  context: Context,
  scope: Scope,
  { needs }: Clauses,
): { needs?: Condition } {
  return needs ? { needs: lowerCondition(context, scope, needs) } : {};
}

/** The price, limit and condition of something on offer. */
export function lowerTerms(
  context: Context,
  scope: Scope,
  clauses: Clauses,
): { price: Price | null; limit: Limit | null; condition: Condition | null } {
  const limit = clauses.limit && {
    times: lowerCount(context, clauses.limit.times, "The number of times"),
    per: clauses.limit.per,
  };
  if (limit && context.line)
    context.inRange(limit.times, 1, Infinity, "The number of times", context.line);
  return {
    price: lowerPrice(context, scope, clauses),
    limit: limit ?? null,
    condition: lowerIf(context, scope, clauses),
  };
}

export function lowerWisdom(context: Context, scope: Scope, { unwise }: Clauses): Wisdom {
  if (!unwise) return {};
  const { unless } = unwise;
  return { unwise: true, ...(unless && { unless: lowerCondition(context, scope, unless) }) };
}
