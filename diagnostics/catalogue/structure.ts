import { error, exampleScript, warning } from "../entry.ts";
import { code, either } from "../wording.ts";

export const STRUCTURE = {
  "said-twice": error(
    (what: string) => [`${what} is given twice.`, "Keep one of the two."],
    exampleScript("challenge strength [4]\n  success\n    > Yes.\n  success\n    > Indeed."),
  ),
  "missing-part": error(
    (what: string, part: string, sample: string) => [
      `This ${what} has no ${part}.`,
      `Add ${code(sample)}, or the like.`,
    ],
    exampleScript('choice "Which way?"'),
  ),
  "not-a-phrase": error(
    () => [
      "A phrase is a run of words, and this is not.",
      "Write the words under it, on `>` lines with no gap. For paragraphs or a list, use an `interlude`.",
    ],
    exampleScript("", "phrase weather\n  > Rain.\n  >\n  > More rain."),
  ),
  "secret-card-shows": error(
    (card: string) => [
      "This card cannot be secret, since it would show itself in play.",
      `Make it a \`condition\` with only text, \`dice on\` lines and blocks. Put the rest in a scene, as under ${code(`pick one hero with ${card}`)}.`,
    ],
    exampleScript("", "condition traitor\n  secret\n  reroll on stealth"),
  ),
  "missing-skills": warning(
    (skills: string[], value: number) => [
      `This hero has no value for ${either(skills, 4)}, so it is ${value}.`,
      `Add \`skills ${value}\`, which fills in every skill that is not named.`,
    ],
    exampleScript("", "hero oda\n  strength 13"),
  ),
  "out-of-range": error(
    (what: string, allowed: string) => [
      `${what} cannot have this value.`,
      `It must be ${allowed}.`,
    ],
    exampleScript("", "opponent rat\n  defense 2, stamina 3, horde"),
  ),
  "stray-else": error(
    () => [
      "This `else` has no `if` just before it.",
      "Put it straight after the block of an `if` or `else if`, with the same indentation.",
    ],
    exampleScript("else\n  > Nothing happens."),
  ),
  "out-of-order": error(
    (what: string, where: string) => [`${what} cannot stand here.`, `Put it ${where}.`],
    exampleScript("set begun\non party down\n  end defeat"),
  ),
  "table-gap": error(
    (results: string) => [
      `No row of this table covers ${results}.`,
      "Add a row, or widen one, so that every result has exactly one.",
    ],
    exampleScript("roll d6\n  1-2\n    > Rain.\n  4-6\n    > Sun."),
  ),
  "table-overlap": error(
    (result: number, line: number) => [
      `The row on line ${line} already covers ${result}.`,
      "Change one of the two, so that every result has exactly one row.",
    ],
    exampleScript("roll d6\n  1-3\n    > Rain.\n  3-6\n    > Sun."),
  ),
};
