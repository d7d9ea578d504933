import type { Formula, Price } from "../../ir/formula.ts";
import type { Limit } from "../../ir/terms.ts";
import type { Phrasing } from "./phrasing.ts";

const SIGNS = { "+": "+", "-": "−", x: "×", "/": "÷", "/down": "÷" };

/** Whether a formula reads a counter that the reader may not know of. */
export function readsSecret(phrasing: Phrasing, formula: Formula): boolean {
  if (phrasing.secrets || typeof formula === "number") return false;
  if (formula.kind === "counter") return phrasing.title("counters", formula.counter) === null;
  const operands = "left" in formula ? [formula.left, formula.right] : [];
  return operands.some((each) => readsSecret(phrasing, each));
}

/** What `heroes` is multiplied by, if that is all that a formula does. */
export function factorOfHeroes({ value }: Phrasing, formula: Formula): number | null {
  if (typeof formula === "number" || formula.kind !== "x") return null;
  const isHeroes = (side: Formula): boolean => typeof side === "object" && side.kind === "heroes";
  const { left, right } = formula;
  if (!isHeroes(left) && !isHeroes(right)) return null;
  const factor = isHeroes(left) ? right : left;
  return typeof factor === "number" ? factor : value(factor);
}

/** `12`, or `heroes × 4` where the value is not known. */
export function formulaText(phrasing: Phrasing, formula: Formula): string {
  if (typeof formula === "number") return phrasing.words.number(formula).replace("-", "−");
  if (readsSecret(phrasing, formula)) return phrasing.words.some;
  const value = phrasing.value(formula);
  if (value !== null) return formulaText(phrasing, value);
  const { words, rules, name } = phrasing;
  const factor = phrasing.split ? factorOfHeroes(phrasing, formula) : null;
  if (factor !== null) return words.perHeroPresent(formulaText(phrasing, factor));
  const operand = (side: Formula): string =>
    typeof side === "object" && "left" in side
      ? amountText(phrasing, side)
      : formulaText(phrasing, side);
  switch (formula.kind) {
    case "counter":
      return phrasing.title("counters", formula.counter) ?? words.untitledCounter(formula.counter);
    case "hero-stat":
      return words.of(rules.stat[formula.stat], rules.theHero);
    case "hero-skill":
      return words.of(rules.skill(formula.skill), rules.theHero);
    case "copies":
      return words.copies(name("cards", formula.card));
    case "total":
    case "hero-total":
      return words.total(name("totals", formula.total), formula.kind);
    case "named":
      return words.untitledCounter(formula.number);
    case "dice":
      return words.die(formula.dice, formula.sides);
    case "heroes":
      return phrasing.split ? words.heroesPresent : words.quantity.heroes;
    case "number-of":
      return words.numberOf(name("opponents", formula.opponent));
    case "stamina-of":
      return words.of(rules.stat.stamina, name("opponents", formula.opponent));
    case "companion-stamina":
      return words.of(rules.stat.stamina, name("companions", formula.companion));
    case "min":
    case "max":
      return words[formula.kind](operand(formula.left), operand(formula.right));
    case "+":
    case "-":
    case "x":
    case "/":
    case "/down": {
      const text = `${operand(formula.left)} ${SIGNS[formula.kind]} ${operand(formula.right)}`;
      if (formula.kind === "/") return words.roundedUp(text);
      return formula.kind === "/down" ? words.roundedDown(text) : text;
    }
    default:
      return words.quantity[formula.kind];
  }
}

/** A formula as it stands before a noun: `2`, `d6`, `(turn + 1)`. */
export function amountText(phrasing: Phrasing, formula: Formula): string {
  const text = formulaText(phrasing, formula);
  const isOneWord =
    typeof formula === "number" || formula.kind === "dice" || phrasing.value(formula) !== null;
  return isOneWord || readsSecret(phrasing, formula) ? text : `(${text})`;
}

/** A modifier: `+2`, `−1`, `+(turn)`. */
export function signedText(phrasing: Phrasing, formula: Formula): string {
  if (typeof formula === "object" && formula.kind === "-" && formula.left === 0)
    if (phrasing.value(formula) === null) return `−${amountText(phrasing, formula.right)}`;
  const text = amountText(phrasing, formula);
  return text.startsWith("−") ? text : `+${text}`;
}

/** `1 Fate` */
export function priceText(phrasing: Phrasing, price: Price): string {
  const { words, rules } = phrasing;
  const unit = price.party ? words.partyGold : rules.stat[price.currency];
  return words.amountOf(amountText(phrasing, price.amount), unit);
}

/** `once per combat` */
export function limitText(phrasing: Phrasing, limit: Limit): string {
  const times = phrasing.words.times(limit.times);
  return limit.per ? phrasing.words.timesPer[limit.per](times) : times;
}
