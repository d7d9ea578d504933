import { DEFAULT_RULES, type Roll, type Rules } from "../../../ir/rules.ts";
import { byRules } from "../by-rules.ts";
import { counted, number } from "./formats.ts";
import { phraseWords } from "./phrases.ts";
import { statNames } from "./rules.ts";

const { die } = phraseWords;

/** `dice`, or `d10s` where they are not the usual ones. */
export const poolDice = ({ sides }: Roll): string => (sides === 6 ? "dice" : `${die(1, sides)}s`);

/** `a d20`, `2d6` */
export const someDice = (dice: number, sides: number): string =>
  (dice > 1 ? "" : "a ") + die(dice, sides);

/** `Each 5 or 6 is a success.` */
export function successRule({ from, sides }: { from: number; sides: number }): string {
  const others = ["", ` or ${number(sides)}`][sides - from] ?? " or more";
  return `Each ${number(from)}${others} is a success.`;
}

/** How the dice give a score. */
export function rollRule(roll: Roll): string {
  switch (roll.kind) {
    case "counted":
      return `Roll as many ${poolDice(roll)} as the skill. ${successRule(roll)}`;
    case "highest":
      return `Roll as many ${poolDice(roll)} as the skill, and the highest is the score. With none, roll two and take the lower. The score must reach the target.`;
    case "sum":
      return `Roll ${someDice(roll.dice, roll.sides)} and add the skill. That score must reach the target.`;
    case "under":
      return `Roll ${someDice(roll.dice, roll.sides)}, and succeed at the skill or under. A target, a Defense or an Attack is taken off the skill first.`;
  }
}

/** `pay 1 Fate for 3 more dice` */
export function pushTerms(rules: Rules, { dice, cost }: NonNullable<Rules["push"]>): string {
  const gain =
    dice === "reroll"
      ? "to roll again"
      : `for ${counted(dice, { one: "more die", other: "more dice" })}`;
  return `pay ${number(cost.amount)} ${statNames(rules)[cost.currency]} ${gain}`;
}

/** The pieces from which site/phrasing/throw.ts says what to roll, and what was rolled. */
export const diceWords = {
  highest: "take the highest",
  lowest: "take the lower",
  orUnder: (dice: string, most: string): string => `${dice}, ${most} or under`,
  against: (dice: string, skill: string): string => `${dice} against ${skill}`,
  twice: { better: "twice, take the better", worse: "twice, take the worse" },
  advantage: { better: "advantage", worse: "disadvantage" },
  rolled: (shown: string): string => `rolled ${shown}`,
  score: (score: string): string => `score ${score}`,
  /** How far a roll is from the most that it may show. */
  under: (gap: number): string =>
    gap === 0 ? "exactly" : `${number(Math.abs(gap))} ${gap > 0 ? "under" : "over"}`,
  /** In place of a score that the dice have overruled. */
  natural: "a natural roll",
  again: "roll again",
  tens: "Tens",
  howToPlay: byRules((rules) =>
    rules === DEFAULT_RULES || !rules.title ? "How to play" : `How to play: ${rules.title}`,
  ),
};
