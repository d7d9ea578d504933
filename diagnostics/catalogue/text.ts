import { error, exampleScript, type Files, warning } from "../entry.ts";
import { LIMITS } from "../limits.ts";
import { code, didYouMean, thousands } from "../wording.ts";

const withMap =
  (start: string, bytes = 0) =>
  (): Files => ({
    "story.adv": exampleScript("> ![A map](map.gif)"),
    "map.gif": start.padEnd(bytes),
  });

const UNPUBLISHED = {
  missing: "there is no such file",
  unreadable: "it is not a file that can be read",
  outside: "it is not inside the adventure's folder",
  "too-large": "the file is too large to publish",
  hidden: "a name that starts with a dot is never published",
};

const UNBALANCED = {
  unclosed: [
    "has no `{end}`",
    "Add one in the same passage. An empty line ends a passage, and a line of just `>` does not.",
  ],
  unopened: [
    "has no `{if …}` before it",
    "Add one in the same passage, or remove this. For a plain brace, write `\\{`.",
  ],
  "after-else": [
    "comes after the `{else}` of its `{if …}`",
    "Write `{end}` first, or remove this.",
  ],
  tangled: [
    "covers only a part of a paragraph, list or table, and more beyond it",
    "Let it cover words in one paragraph, item or cell, or whole paragraphs, lists and tables.",
  ],
  "too-deep": [
    `stands inside more than ${LIMITS.blockDepth} of \`{if}\` and \`{else}\``,
    "Split the passage, and put its parts under `if` lines.",
  ],
} as const;
export type UnbalancedFault = keyof typeof UNBALANCED;

export const TEXT = {
  "bad-placeholder": error(
    (typed: string, guess: string | null) => [
      `${code(typed)} is not something that can be filled in.`,
      didYouMean(
        guess,
        "Braces hold `hero`, `opponent`, a formula, a variable, or `if` and a condition, and close on the same line. For a plain brace, write `\\{`.",
      ),
    ],
    exampleScript("> There are {heroes x} doors."),
  ),
  "unbalanced-if": error(
    (typed: string, fault: UnbalancedFault) => [
      `${code(typed)} ${UNBALANCED[fault][0]}.`,
      UNBALANCED[fault][1],
    ],
    exampleScript("> {if [heroes > 1]}You look at each other."),
  ),
  "nothing-to-print": error(
    (parameter: string, id: string, guess: string | null) => [
      `${code(`{${parameter}}`)} has nothing to print: it is given ${code(id)}, which is no amount and has no title to print.`,
      didYouMean(guess, `Give it words in quotes, as in ${code(`${parameter} "${id}"`)}.`),
    ],
    exampleScript(
      "play patrol with room lobby",
      "interlude patrol with room\n  > Steps in {room}.",
    ),
  ),
  "several-titles": error(
    (parameter: string, id: string, meanings: { kind: string; title: string }[]) => [
      `${code(`{${parameter}}`)} is given ${code(id)}, which is both ${meanings.map(({ kind, title }) => `the ${kind} "${title}"`).join(" and ")}.`,
      "Give them the same title or different ids, or print a parameter that is given words in quotes.",
    ],
    exampleScript(
      "play patrol with room vault",
      'variable post\n  vault "the vault"\nitem vault "Toy Vault"\ninterlude patrol with room\n  > Steps in {room}.',
    ),
  ),
  "untranslated-skill": error(
    (parameter: string, skill: string) => [
      `${code(`{${parameter}}`)} is given the skill ${code(skill)}, which braces can name only in English.`,
      "Print a second parameter, and give it the skill's name in quotes.",
    ],
    'adventure "Probe"\n  language "de"\nuse standard\ninterlude probe with art\n  > Probe auf {art}.\nscene start\n  play probe with art stealth\n  end victory\n',
  ),
  "unfilled-parameter": warning(
    (typed: string) => [
      `${code(typed)} cannot be filled in here, so the title shows it as it is typed.`,
      "This title can print only a parameter that is given words in quotes, or an id with one title.",
    ],
    exampleScript(
      "play lock with level 3",
      'interlude lock "Lock {level}" with level\n  > It is shut.',
    ),
  ),
  "unfilled-title": warning(
    (typed: string, guess: string | null) => [
      `${code(typed)} cannot be filled in here, so the title shows it as it is typed.`,
      didYouMean(
        guess,
        "Braces in a title hold what they can in text at the same place. Try them on a `>` line to see what is wrong.",
      ),
    ],
    exampleScript('choice "Well?"\n  option "Pay {tol}"', "number toll 4"),
  ),
  "note-in-public": error(
    () => [
      "The players see this text, so it cannot hold a note for the narrator.",
      "Use `>` here. Put the note in a scene, or make it a `//` comment.",
    ],
    exampleScript("", "item ring\n  ! It is cursed."),
  ),
  "bad-link": error(
    (url: string) => [
      `The link ${code(url)} is of a kind that is not allowed.`,
      "A link starts with `http:`, `https:` or `mailto:`, or is a relative path.",
    ],
    exampleScript("> See [the map](ftp://example.org/map)."),
  ),
  "broken-link": warning(
    (path: string, why: keyof typeof UNPUBLISHED) => [
      `The link to ${code(path)} will lead nowhere: ${UNPUBLISHED[why]}.`,
      "Name a file inside the adventure's folder, by its path from the folder of this file. A web address starts with `https://`.",
    ],
    exampleScript("> Read [the letter](letter.pdf)."),
  ),
  "unread-picture": warning(
    () => [
      "This looks like a picture, but it will be shown as it is typed.",
      "Write `![what it shows](art/map.png)`, and check that the file is there.",
    ],
    exampleScript("> ![[map.png]]"),
  ),
  "unread-table": warning(
    () => [
      "This looks like a table, but its rows will run together.",
      "Put a row such as `| --- | --- |` under the first, with as many cells. For a drawing, put a line of three backticks above and below.",
    ],
    exampleScript("! | 1 | A rope |\n! | 2 | A lamp |"),
  ),
  "unread-drawing": warning(
    () => [
      "This looks like part of a drawing, but nothing of this line will be shown.",
      "Put a line of three backticks above the drawing and one below. Start every line between them with `>` or `!`, the empty ones too.",
    ],
    exampleScript("> #####"),
  ),
  "missing-image": error(
    (path: string) => [
      `There is no picture that can be read at ${code(path)}.`,
      "Check the spelling, capitals included. The path starts from the folder of this file.",
    ],
    exampleScript("> ![A map](map.png)"),
  ),
  "image-outside": error(
    (path: string) => [
      `The picture ${code(path)} is not inside the adventure's folder.`,
      "Copy it there and use a relative path, so that the site works with no network.",
    ],
    exampleScript("> ![A map](../map.png)"),
  ),
  "not-an-image": error(
    (path: string, endings: string) => [
      `${code(path)} is not a picture that browsers show.`,
      `Use a file that ends in ${endings}.`,
    ],
    exampleScript("> ![A map](map.pdf)"),
  ),
  "damaged-image": warning(
    (path: string) => [
      `${code(path)} is empty, damaged or not the kind of file that its name says, so browsers will not show it.`,
      /\.svg$/i.test(path)
        ? 'Export it again as SVG. If you wrote it yourself, give `<svg>` its `xmlns="http://www.w3.org/2000/svg"`.'
        : "Open it in a picture editor, and export it as PNG or JPEG. Changing the name is not enough.",
    ],
    withMap("%PDF-1.7"),
  ),
  "heavy-image": warning(
    (path: string, bytes: number) => [
      `${code(path)} has ${thousands(bytes)} bytes, which makes the site slow to load on a phone.`,
      `Above ${thousands(LIMITS.lightImageBytes)}, export it smaller. A JPEG or WebP that is 2,000 pixels wide is enough for a television.`,
    ],
    withMap("GIF89a", LIMITS.lightImageBytes + 1),
  ),
  "image-too-large": error(
    (path: string) => [
      `${code(path)} is too large.`,
      `A picture may have ${thousands(LIMITS.imageBytes)} bytes. Export it smaller.`,
    ],
    withMap("GIF89a", LIMITS.imageBytes + 1),
  ),
};
