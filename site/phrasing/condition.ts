import type { Condition } from "../../ir/condition.ts";
import type { Price } from "../../ir/formula.ts";
import type { Limit } from "../../ir/terms.ts";
import { formulaText, limitText, priceText, readsSecret } from "./formula.ts";
import type { Phrasing } from "./phrasing.ts";
import { valueTitle, variableName } from "./variable.ts";

const REMEMBERED = new Set<Condition["kind"]>([
  "flag",
  "variable",
  "same-value",
  "visited",
  "came-from",
]);

/** Whether a condition reads something that the reader may not know of. */
export function isSecret(phrasing: Phrasing, condition: Condition): boolean {
  if (REMEMBERED.has(condition.kind)) return !phrasing.secrets;
  if (condition.kind === "not") return isSecret(phrasing, condition.operand);
  if (condition.kind === "compare")
    return readsSecret(phrasing, condition.left) || readsSecret(phrasing, condition.right);
  return "operands" in condition && condition.operands.some((each) => isSecret(phrasing, each));
}

/** `the hero has Lamp and turn is at least 2`. It names flags: for players, use `termsText`. */
export function conditionText(phrasing: Phrasing, condition: Condition, holds = true): string {
  const { words, rules, name, opponents } = phrasing;
  // For the conditions that have no negative wording of their own.
  const negatable = (text: string): string => (holds ? text : words.not(text));
  switch (condition.kind) {
    case "not":
      return negatable(conditionText(phrasing, condition.operand, false));
    case "and":
    case "or": {
      const operands = condition.operands.map((each) =>
        "operands" in each ? `(${conditionText(phrasing, each)})` : conditionText(phrasing, each),
      );
      return negatable(condition.kind === "and" ? words.allOf(operands) : words.anyOf(operands));
    }
    case "flag":
      return words.flag(condition.flag, holds);
    case "compare": {
      const { left, operator } = condition;
      const right = formulaText(phrasing, condition.right);
      if (operator === ">" && typeof left !== "number" && left.kind === "turn")
        return negatable(words.turnOver(right));
      return negatable(words.compare[operator](formulaText(phrasing, left), right));
    }
    case "hero-has": {
      const card = name("cards", condition.card);
      if (condition.which === "the") return words.has(rules.theHero, card, holds);
      return negatable(
        words.has(words.heroes(condition.which === "every", false, false), card, true),
      );
    }
    case "opponent-has": {
      const card = name("cards", condition.card);
      if (condition.which === "the") return words.has(rules.theOpponent, card, holds);
      return negatable(words.has(opponents("one", condition.opponent), card, true));
    }
    case "defeated":
      return negatable(
        words.defeated(
          opponents(condition.which === "all" ? "each" : "one", condition.opponent),
          true,
        ),
      );
    case "companion-defeated":
      return words.defeated(name("companions", condition.companion), holds);
    case "companion-here":
      return words.here(name("companions", condition.companion), holds);
    case "against":
      return negatable(words.against(name("opponents", condition.opponent)));
    case "same-target":
      return negatable(words.sameTarget);
    case "variable":
      return words.compare[holds ? "=" : "!="](
        variableName(phrasing, condition.variable),
        valueTitle(phrasing, condition.variable, condition.value),
      );
    case "same-value":
      return words.sameValue(
        variableName(phrasing, condition.variable),
        variableName(phrasing, condition.other),
        holds,
      );
    case "visited":
      return words.visited(name("scenes", condition.scene), holds);
    case "came-from":
      return words.cameFrom(name("scenes", condition.scene), holds);
  }
}

interface Terms {
  price?: Price | null;
  limit?: Limit | null;
  condition?: Condition | null;
  needs?: Condition;
}

/**
 * `for 1 Fate, once per act, if …`, or nothing. Secret conditions are only hinted at, and what opens
 * a lock is for the narrator alone.
 */
export function termsText(phrasing: Phrasing, { price, limit, condition, needs }: Terms): string {
  const { words } = phrasing;
  return [
    price && words.price(priceText(phrasing, price)),
    limit && limitText(phrasing, limit),
    condition &&
      (isSecret(phrasing, condition)
        ? words.sometimes
        : words.if(conditionText(phrasing, condition))),
    needs && phrasing.secrets && words.locked(conditionText(phrasing, needs)),
  ]
    .filter(Boolean)
    .join(", ");
}
