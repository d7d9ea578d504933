import { error, exampleScript, warning } from "../entry.ts";
import { code, didYouMean, either } from "../wording.ts";

export const SYNTAX = {
  "misspelt-word": error(
    (typed: string, word: string) => [
      `${code(typed)} is not a word that fits here.`,
      `Did you mean ${code(word)}?`,
    ],
    exampleScript("chalenge strength [4]\n  success\n    > It opens."),
  ),
  "unknown-skill": error(
    (typed: string, guess: string | null, skills: string[]) => [
      `There is no skill called ${code(typed)}.`,
      didYouMean(guess, `Use ${either(skills, skills.length)}.`),
    ],
    exampleScript("challenge percepton [4]"),
  ),
  "missing-word": error(
    (wanted: string[], after: string | null, usage: string) => [
      `This line needs ${either(wanted)} ${after === null ? "at its start" : `after ${code(after)}`}.`,
      `Such a line looks like this: ${usage}`,
    ],
    exampleScript("each hero gains 1"),
  ),
  "unexpected-word": error((typed: string, wanted: string[], usage: string, isSpare: boolean) => {
    const spare = isSpare ? "The line is complete without it. " : "";
    const advice = wanted.length > 0 ? `This is the place for ${either(wanted)}. ` : spare;
    return [`${code(typed)} does not fit here.`, `${advice}Such a line looks like this: ${usage}`];
  }, exampleScript("clear door open")),
  "other-wording": error(
    (line: string) => ["Tableread says this in other words.", `Did you mean ${code(line)}?`],
    exampleScript("all heroes take 2 damage"),
  ),
  "needs-another-way": error(
    (fault: string, hint: string) => [fault, hint],
    exampleScript("each hero gains 1 fate and 1 stamina"),
  ),
  "unknown-line": error(
    (typed: string, place: string, usages: string[]) => [
      `No line ${place} starts with ${code(typed)}.`,
      `Lines here look like ${either(usages.map(code), 5)}.`,
    ],
    exampleScript("teleport 3"),
  ),
  "unmarked-prose": error(
    () => [
      "This looks like text, but it has no `>` in front.",
      "Start it with `>` to have it read aloud, or with `!` for a note to the narrator.",
    ],
    exampleScript("The door creaks open."),
  ),
  "unquoted-title": error(
    (usage: string) => [
      "These words need a pair of double quotes around them.",
      `Such a line looks like this: ${usage}`,
    ],
    exampleScript("shop The Corner Shop"),
  ),
  "unclosed-quote": error(
    (closer: string | null) => [
      "This quotation mark has no partner.",
      closer === null
        ? "Put another in front of the title, or remove it."
        : `End the title with ${closer} on the same line.`,
    ],
    exampleScript('narrator action storm "A storm breaks\n  each hero loses 1 fate'),
  ),
  "unclosed-bracket": error(
    (closer: string) => ["A bracket on this line is never closed.", `Add ${code(closer)}.`],
    exampleScript("challenge strength [heroes x 2"),
  ),
  "invisible-character": error(
    (point: string) => [
      `There is an invisible control character here (U+${point}).`,
      "It was probably pasted in from a terminal or a web page. Delete it, or type the line again.",
    ],
    () => ({ "story.adv": exampleScript("set \u001bwarned") }),
  ),
  "soft-break": error(
    () => [
      "This is a soft line break, such as Shift+Enter makes, and it does not start a new line.",
      "Delete it and press Enter. If the whole file is like this, save it with Windows or Unix line endings.",
    ],
    () => ({ "story.adv": exampleScript("set warned\v  each hero gains 1 fate") }),
  ),
  "hidden-line": warning(
    (inText: boolean) => [
      `What follows this soft line break looks like a line of its own, but it is part of the ${inText ? "text" : "comment"}.`,
      "Shift+Enter does not start a new line. Delete the break and press Enter.",
    ],
    () => ({ "story.adv": exampleScript("> The lid gives way.\v  each hero gains 5 gold") }),
  ),
  "if-not-last": error(
    () => [
      "This stands after the condition.",
      "Move `if` and its condition to the end of the line.",
    ],
    exampleScript('set met\nchoice "Well?"\n  option "Wave" if met, once'),
  ),
  "clause-not-allowed": error(
    (word: string, allowed: string[]) => [
      `${code(word)} is not allowed on this kind of line.`,
      `Leave that part out. This line takes ${either(allowed)}.`,
    ],
    exampleScript('shop "School"\n  train for 5 xp up to 12, unwise'),
  ),
  "misplaced-line": error(
    (here: string, home: string) => [
      `This line cannot stand ${here}.`,
      `It belongs ${home}. Check its indentation and the line above it.`,
    ],
    exampleScript('option "Knock"'),
  ),
  "misplaced-prose": error(
    (here: string) => [
      `Text cannot stand directly ${here}.`,
      "Move it above that line, or indent it under a line that takes text. A remark that is not for the table starts with `//`.",
    ],
    'adventure "Example"\n\n> Fog lies on the marsh.\n\nscene start\n  end victory\n',
  ),
  "unexpected-indent": error(
    () => [
      "This line is indented under a line that takes no block.",
      "Line it up with the line above.",
    ],
    exampleScript("> The door opens.\n  each hero gains 1 fate"),
  ),
  "uneven-indent": error(
    () => [
      "This line does not line up with the others in its block.",
      "Give every line of one block the same indentation.",
    ],
    exampleScript(" > One.\n> Two."),
  ),
  "mixed-indent": error(
    () => [
      "Tabs and spaces are mixed here, so it is unclear which block this line is in.",
      "Indent the lines of one block all with spaces or all with tabs.",
    ],
    'adventure "Example"\n\nscene start\n  > One.\n\t> Two.\n  end victory\n',
  ),
};
