import { operate } from "../../ir/arithmetic.ts";
import { countsAs } from "../../ir/card.ts";
import { diceTermsOf, type Formula } from "../../ir/formula.ts";
import { sum } from "../odds/sum.ts";
import { activeCombat, activeOpponents, isStanding } from "./combat/opponents.ts";
import type { Context, Task } from "./frames.ts";
import type { Position } from "./game.ts";
import { MAX_VALUE } from "./limits.ts";
import { narratorFateOf } from "./narrator-fate.ts";
import { allSeats, consciousHeroes, findCompanion, memberAt, skillOf } from "./party.ts";
import { itemAt, known } from "./script.ts";
import { NONE, type State } from "./state.ts";

/** The score of the result whose block is running. An ending brings its own, as the stack is gone. */
export function scoreIn(
  { state }: Position,
  context: Context & Pick<Task, "score">,
): number | undefined {
  return context.score ?? state.stack.findLast(({ score }) => score !== undefined)?.score;
}

/** A sum over each copy of each card that some heroes hold. */
function overCards(state: State, heroes: number[], amount: (card: string) => number): number {
  const held = heroes.flatMap((who) => (who === NONE ? [] : memberAt(state, who).cards));
  return Math.min(MAX_VALUE, sum(held.map(({ card }) => amount(card))));
}

export function evaluate(position: Position, formula: Formula, context: Context): number {
  if (typeof formula === "number") return formula;
  const { script, state } = position;
  switch (formula.kind) {
    case "heroes":
      return state.seats.length;
    case "conscious":
      return consciousHeroes(state).length;
    case "turn":
      return activeCombat(state)?.turn ?? 0;
    case "narrator-fate":
      return narratorFateOf(state);
    case "score":
      return scoreIn(position, context) ?? 0;
    case "counter":
      return itemAt(state.counters, known(script.counters, formula.counter));
    case "hero-stat":
      return context.hero === NONE ? 0 : memberAt(state, context.hero)[formula.stat];
    case "hero-skill":
      return context.hero === NONE ? 0 : skillOf(memberAt(state, context.hero), formula.skill);
    case "party-gold":
      return Math.min(MAX_VALUE, sum(state.seats.map((who) => memberAt(state, who).gold)));
    case "copies":
      return overCards(state, state.seats, (card) => +(card === formula.card));
    case "total":
    case "hero-total": {
      const heroes = formula.kind === "total" ? state.seats : [context.hero];
      return overCards(state, heroes, (card) => countsAs(known(script.cards, card), formula.total));
    }
    case "named":
      return itemAt(formula.values, Math.max(0, allSeats(state).length - 1));
    case "dice":
      // Play rolls the dice first. Those who only estimate get the average.
      return Math.floor((formula.dice * (formula.sides + 1)) / 2);
    case "companion-stamina":
      return memberAt(state, findCompanion(state, formula.companion)).stamina;
    case "number-of":
    case "stamina-of": {
      let total = 0;
      for (const opponent of activeOpponents(state)) {
        if (opponent.opponent === formula.opponent && isStanding(opponent))
          total += formula.kind === "number-of" ? 1 : opponent.stamina;
      }
      return total;
    }
    default:
      return operate(
        formula.kind,
        evaluate(position, formula.left, context),
        evaluate(position, formula.right, context),
      );
  }
}

/** The value of a formula, but at least 0. */
export function amountOf(position: Position, formula: Formula, context: Context): number {
  return Math.max(0, evaluate(position, formula, context));
}

/** What an amount comes to with average dice. Formulas are whole, so they are rounded both ways. */
export function meanAmountOf(position: Position, formula: Formula, context: Context): number {
  const means = diceTermsOf(formula).map(({ dice, sides }) => (dice * (sides + 1)) / 2);
  const rounded = (round: (value: number) => number): number =>
    amountOf(position, withRolls(formula, means.map(round)), context);
  return (rounded(Math.floor) + rounded(Math.ceil)) / 2;
}

/** A formula with its dice replaced, from left to right, by what they showed. */
export function withRolls(formula: Formula, values: readonly number[]): Formula {
  let next = 0;
  const replace = (part: Formula): Formula => {
    if (typeof part === "number") return part;
    if ("left" in part) return { ...part, left: replace(part.left), right: replace(part.right) };
    return part.kind === "dice" ? itemAt(values, next++) : part;
  };
  return replace(formula);
}
