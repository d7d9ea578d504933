import { DEFAULT_RULES, type Roll, type Rules } from "../../../ir/rules.ts";
import { byRules } from "../by-rules.ts";
import type { Language } from "../index.ts";
import { counted, number } from "./formats.ts";
import { phraseWords } from "./phrases.ts";
import { statNames } from "./rules.ts";

const { die } = phraseWords;

export const poolDice = ({ sides }: Roll): string => (sides === 6 ? "Würfel" : die(1, sides));

export const someDice = (dice: number, sides: number): string =>
  (dice > 1 ? "" : "einen ") + die(dice, sides);

export function successRule({ from, sides }: { from: number; sides: number }): string {
  const others = ["", ` oder ${number(sides)}`][sides - from] ?? " oder mehr";
  return `Jede ${number(from)}${others} ist ein Erfolg.`;
}

export function rollRule(roll: Roll): string {
  switch (roll.kind) {
    case "counted":
      return `Wirf so viele ${poolDice(roll)}, wie die Fertigkeit angibt. ${successRule(roll)}`;
    case "highest":
      return `Wirf so viele ${poolDice(roll)}, wie die Fertigkeit angibt: Der höchste ist das Ergebnis. Hast du keinen, wirf zwei und nimm den niedrigeren. Das Ergebnis muss das Ziel erreichen.`;
    case "sum":
      return `Wirf ${someDice(roll.dice, roll.sides)} und addiere die Fertigkeit. Dieses Ergebnis muss das Ziel erreichen.`;
    case "under":
      return `Wirf mit ${die(roll.dice, roll.sides)} höchstens die Fertigkeit. Ziel, Verteidigung oder Angriff werden vorher von ihr abgezogen.`;
  }
}

/** `3 weitere Würfel` */
export const moreDice = (dice: number): string =>
  counted(dice, { one: "weiteren Würfel", other: "weitere Würfel" });

/** `1 Schicksal` */
export const pushCost = (rules: Rules, { cost }: NonNullable<Rules["push"]>): string =>
  `${number(cost.amount)} ${statNames(rules)[cost.currency]}`;

export const diceWords: Language["dice"] = {
  highest: "nimm den höchsten",
  lowest: "nimm den niedrigeren",
  orUnder: (dice, most) => `${dice}, höchstens ${most}`,
  against: (dice, skill) => `${dice} gegen ${skill}`,
  twice: {
    better: "zweimal, nimm den besseren",
    worse: "zweimal, nimm den schlechteren",
  },
  advantage: { better: "Vorteil", worse: "Nachteil" },
  rolled: (shown) => `Wurf ${shown}`,
  score: (score) => `Ergebnis ${score}`,
  under: (gap) =>
    gap === 0 ? "genau" : `${number(Math.abs(gap))} ${gap > 0 ? "darunter" : "darüber"}`,
  natural: "die Augenzahl entscheidet",
  again: "neu würfeln",
  tens: "Zehner",
  howToPlay: byRules((rules) =>
    rules === DEFAULT_RULES || !rules.title
      ? "So wird gespielt"
      : `So wird gespielt: ${rules.title}`,
  ),
};
