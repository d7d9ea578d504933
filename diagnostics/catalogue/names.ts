import { type Entry, error, exampleScript } from "../entry.ts";
import { code, didYouMean, either, listed } from "../wording.ts";

const ODA = "hero oda\n  skills 10";
const playtest = (steps: string): string =>
  exampleScript("", `${ODA}\n\nplaytest "A game"\n  ${steps}`);

type Unknown = Entry<[name: string, guess: string | null, note: string | null]>;

function unknown(noun: string, advice: string, example: string): Unknown {
  return error(
    (name, guess, note) => [
      `There is no ${noun} called ${code(name)}.`,
      note ?? didYouMean(guess, advice),
    ],
    example,
  );
}

export const NAMES = {
  "unknown-scene": unknown(
    "scene",
    "Declare it with `scene`, or `use` the file that does.",
    exampleScript('choice "Again?"\n  option "Yes"\n    go to strat\n  option "No"'),
  ),
  "unknown-interlude": unknown(
    "interlude",
    "Declare it with `interlude`.",
    exampleScript("play rest"),
  ),
  "unknown-card": unknown(
    "card",
    "Declare it with `ability`, `item` or `condition`, or `use` the file that does.",
    exampleScript("one hero gains lanten", "item lantern"),
  ),
  "unknown-opponent": unknown(
    "opponent",
    "Declare it with `opponent`, or `use` the file that does.",
    exampleScript("combat ambush\n  fight 2 wolf"),
  ),
  "unknown-counter": unknown(
    "counter",
    "Declare it with `counter`, or with `number` if it never changes. In a formula, a minus between two names needs spaces.",
    exampleScript("add 1 to noise"),
  ),
  "unknown-number": unknown(
    "number",
    "Write the amount in digits, or declare the name, as in `number toll 4`.",
    exampleScript("each hero loses toll gold"),
  ),
  "unknown-variable": unknown(
    "variable",
    "Declare it with `variable`, and list its values under it.",
    exampleScript("set culprit at random"),
  ),
  "unknown-character": unknown(
    "character",
    'Declare who speaks at the left margin, as in `character vane "Lord Vane"`.',
    exampleScript("vane says\n  > Good evening."),
  ),
  "unknown-handout": unknown(
    "handout or map",
    "Declare it with `handout` or `map`.",
    exampleScript("show letter"),
  ),
  "unknown-place": unknown(
    "place",
    'List it under a `map`, as in `place well "The Well" at 30%, 40%`.',
    exampleScript("reveal well"),
  ),
  "unknown-icon": error(
    (name: string, guesses: string[]) => [
      `There is no icon called ${code(name)}.`,
      `${guesses.length > 0 ? `Did you mean ${either(guesses.map(code))}? ` : ""}They are all shown at game-icons.net.`,
    ],
    exampleScript("", "item lamp\n  icon lamp"),
  ),
  "unknown-total": unknown(
    "total",
    "Declare it at the left margin, as in `total weight`.",
    exampleScript("", "item anvil\n  counts 5 as weight"),
  ),
  "phrase-too-early": error(
    (name: string) => [
      `The phrase ${code(name)} is not known yet at this line.`,
      "A phrase can use only those that are declared above it.",
    ],
    exampleScript("", "phrase echo\n  > {echo}"),
  ),
  "unknown-value": error(
    (name: string, variable: string | null, guess: string | null, values: string[]) => [
      `${code(name)} is not a value of ${variable === null ? "any variable" : code(variable)}.`,
      name === "random" && variable !== null
        ? `To have the console draw one, write ${code(`set ${variable} at random`)}.`
        : didYouMean(
            guess,
            `${values.length > 0 ? `Use ${either(values.map(code))}, or list` : "List"} it under the \`variable\`.`,
          ),
    ],
    exampleScript("set culprit to butler", "variable culprit\n  vane\n  moss"),
  ),
  "unknown-parameter": error(
    (name: string, interlude: string, guess: string | null) => [
      `The interlude ${code(interlude)} has no parameter called ${code(name)}.`,
      didYouMean(
        guess,
        `Name it after \`with\` where the interlude is declared, or remove it here.`,
      ),
    ],
    exampleScript("play rest with hours 8", "interlude rest\n  > You sleep."),
  ),
  "nothing-to-draw": error(
    (variable: string) => [
      `This can leave no value of ${code(variable)} to draw.`,
      "Give the variable another value, or name less after `except`.",
    ],
    exampleScript("set liar at random except moss", "variable liar\n  moss"),
  ),
  "defined-by-itself": error(
    (name: string, circle: string[]) => [
      `${code(name)} is defined by itself${circle.length > 0 ? `, by way of ${listed(circle.slice(0, 8).map(code), "and")}` : ""}.`,
      "Write one of them out, without naming another.",
    ],
    exampleScript("", "number toll [fee + 1]\nnumber fee [toll x 2]"),
  ),
  "unknown-companion": unknown(
    "companion",
    "Declare it with `companion`. Heroes are named as `the hero`, `each hero` or `one hero`.",
    exampleScript("miller joins"),
  ),
  "unknown-hero": unknown(
    "hero",
    "Declare the hero with `hero`, or add `use standard`.",
    playtest("party ada"),
  ),
  "unknown-flag": unknown(
    "flag",
    "A playtest can name only flags that the script names.",
    playtest("party oda\n  given warned"),
  ),
  "unknown-action": unknown(
    "special action",
    "Use the id that follows `action` in a combat.",
    playtest("party oda\n  oda does climb"),
  ),
  "unknown-narrator-action": unknown(
    "narrator action",
    "Use the id that follows `narrator action`.",
    playtest("party oda\n  narrator takes storm"),
  ),
  "unknown-offer": error(
    (title: string, guess: string | null) => [
      `No option, question, special action or ware has the title ${code(title)}.`,
      didYouMean(
        guess,
        'Copy the title from its line. A ware has the title of its card, and a `train` line is `"Training"`.',
      ),
    ],
    playtest('party oda\n  expect not offered "Open the door"'),
  ),
  "unknown-ending": error(
    (title: string, guess: string | null) => [
      `No ending has the title ${code(title)}.`,
      didYouMean(guess, "Copy the title from its `end` line."),
    ],
    'adventure "Example"\n  balance 25% to 40% for ending "Rich"\n\nscene start\n  end victory "Home"\n',
  ),
  "never-drawn": error(
    (variable: string) => [
      `${code(variable)} is never drawn at random, so a goal cannot be held for each of its values.`,
      `Write ${code(`set ${variable} at random`)} in a scene, or take ${code(`for each ${variable}`)} off the goal.`,
    ],
    'adventure "Example"\n  balance at least 50% for each culprit\n\nvariable culprit\n  vane\n  moss\n\nscene start\n  end victory\n',
  ),
  "not-in-party": error(
    (name: string, party: string[]) => [
      `${code(name)} is not in this playtest's party.`,
      `The party is ${party.slice(0, 16).map(code).join(", ")}.`,
    ],
    playtest("party oda\n  oda-2 waits"),
  ),
  "misspelt-declaration": error(
    (declared: string, used: string) => [
      `This is declared as ${code(declared)}, but the script calls it ${code(used)}.`,
      `Did you mean ${code(used)}?`,
    ],
    exampleScript("one hero gains lantern\none hero loses lantern", "item lanten"),
  ),
  "duplicate-name": error(
    (noun: string, name: string, where: string) => [
      `There is already ${noun} called ${code(name)}, at ${where}.`,
      "Give one of them another name.",
    ],
    exampleScript("", "item rope\nitem rope"),
  ),
  "confusing-name": error(
    (noun: string, name: string, reason: string) => [
      `${code(name)} cannot be the name of ${noun}: ${reason}.`,
      "Choose another id. The title in quotes can be anything.",
    ],
    exampleScript("", "counter turn"),
  ),
};
