import { error, exampleScript, warning } from "../entry.ts";
import { code, didYouMean, either } from "../wording.ts";

const D20 = 'rules "Twenty"\n  skills might, wits\n  roll d20 + skill\n  target 12';
const STRONG = "  result strong success by 3";

export const DICE = {
  "second-rules": error(
    (where: string) => [
      `This adventure already has its rules, at ${where}.`,
      "Keep one `rules`, and put all its lines under it.",
    ],
    exampleScript("", `${D20}\n\nrules "Again"`),
  ),
  "contradictory-rules": error(
    (contradiction: string, wayOut: string) => [contradiction, wayOut],
    exampleScript("", `${D20}\n  push 3 dice for 1 fate`),
  ),
  "not-in-these-rules": error(
    (what: string, why: string, wayOut: string) => [`${what} means nothing here: ${why}.`, wayOut],
    exampleScript("", `${D20}\n\nitem lever\n  +2 dice on might`),
  ),
  "no-target": error(
    (hasRules: boolean) => [
      "This roll has no target.",
      `Add the score that it must reach, as in \`challenge SKILL [4]\` or \`attack 4 vs SKILL\`${hasRules ? ", or put a `target` line under `rules`" : ""}.`,
    ],
    exampleScript("challenge strength"),
  ),
  "no-attack-skill": error(
    (skill: string) => [
      "The rules do not say what heroes attack with.",
      `Add ${code(`attack with ${skill}`)}, or the like, under \`rules\`.`,
    ],
    exampleScript("combat den\n  fight 1 rat", `${D20}\n\nopponent rat\n  defense 9, stamina 1`),
  ),
  "unknown-result": error(
    (typed: string, guess: string | null, results: string[]) => [
      `There is no result called ${code(typed)}.`,
      didYouMean(guess, `Use ${either(results.map(code), results.length)}.`),
    ],
    exampleScript("challenge might\n  mighty\n    > It opens.", `${D20}\n${STRONG}`),
  ),
  "result-without-block": warning(
    (result: string, instead: string) => [
      `This challenge has no block for ${code(result)}, so that result runs ${code(instead)}.`,
      `Add a ${code(result)} block, or silence this if the two are meant to be alike.`,
    ],
    exampleScript(
      "challenge might\n  weak\n    > It opens.",
      `${D20}\n${STRONG}\n  result weak success`,
    ),
  ),
  "score-outside-result": error(
    () => [
      "There is no `score` here.",
      "Read it in a block under a challenge, such as `success` or `best`. To keep it for later, `set` a counter to it there.",
    ],
    exampleScript("each hero gains [score] gold"),
  ),
  "unknown-standard": error(
    (typed: string, guess: string | null, sets: string[]) => [
      `There is no standard set called ${code(typed)}.`,
      didYouMean(guess, `Use ${either(sets.map(code))}, or \`use standard\` alone.`),
    ],
    exampleScript("", "use standard d12"),
  ),
  "second-standard": error(
    (where: string) => [
      `Another standard set is already used, at ${where}.`,
      "Keep one of the two. Each has its own skills and dice.",
    ],
    exampleScript("", "use standard\nuse standard d20"),
  ),
  "standard-misfit": error(
    (fault: string) => [
      `This standard set does not fit the adventure's own rules. ${fault}`,
      "Your `rules` replace the set's, so repeat its lines in them and change only what its cards do not need. Or remove this line, and write your own heroes.",
    ],
    exampleScript("", `${D20}\n\nuse standard`),
  ),
};
