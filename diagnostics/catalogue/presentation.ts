import { error, exampleScript, type Files } from "../entry.ts";
import { LIMITS } from "../limits.ts";
import { code, thousands } from "../wording.ts";

export type StyleFault = "missing" | "outside" | "too-large" | "unreadable" | "kind";
type Reasons<Fault extends string> = Record<Exclude<Fault, "missing">, [string, string]>;

const UNREADABLE: [string, string] = [
  "cannot be read",
  "Check that it is a file, not a folder, and that you have permission to open it.",
];
const OUTSIDE: [string, string] = [
  "is not inside the adventure's folder",
  "Copy it there and use a relative path, so that the site works with no network.",
];

const STYLE: Reasons<StyleFault> = {
  outside: OUTSIDE,
  unreadable: UNREADABLE,
  "too-large": [
    "is too large",
    `A style sheet may have ${thousands(LIMITS.styleBytes)} bytes. Keep pictures and fonts in files of their own, and name them with \`url()\`.`,
  ],
  kind: ["is not a style sheet", "Use a file of CSS that ends in .css and is saved as UTF-8 text."],
};

const IN_STYLE: Reasons<StyleFault | "import"> = {
  outside: OUTSIDE,
  unreadable: UNREADABLE,
  "too-large": ["is too large", "Make the file smaller."],
  kind: [
    "is neither a picture nor a font",
    "Name a picture, or a font that ends in .woff2, .woff, .ttf or .otf.",
  ],
  import: ["cannot be used", "Copy the other sheet's rules into this one."],
};

const withLine = (line: string): string => exampleScript("").replace("\n", `\n  ${line}\n`);
const withStyle = (text: string) => (): Files => ({
  "story.adv": withLine('style "mine.css"'),
  "mine.css": text,
});

export const PRESENTATION = {
  "bad-colour": error(
    (typed: string) => [
      `${code(typed)} is not a colour.`,
      'Write `#` and six hexadecimal digits, as a colour picker gives them: `colour "#7a1f1f"`.',
    ],
    withLine('colour "dark red"'),
  ),
  "bad-address": error(
    (typed: string, most: number) => [
      `${code(typed)} is not the address of a site.`,
      `Write where the front page will be, such as "https://example.org/ferry/". It may have ${most} characters, and no space, \`?\` or \`#\`.`,
    ],
    withLine('address "example.org"'),
  ),
  "empty-credits": error(
    () => ["There is nothing under `credits`.", "Indent the text beneath it, with `>` before it."],
    withLine("credits"),
  ),
  "bad-style": error(
    (path: string, fault: keyof typeof STYLE) => [
      `${code(path)} ${STYLE[fault][0]}.`,
      STYLE[fault][1],
    ],
    withLine('style "mine.docx"'),
  ),
  "missing-file-in-style": error(
    (path: string) => [
      `The style sheet names ${code(path)}, and there is no such file.`,
      "Check the spelling, capitals included. The path starts from the folder of the style sheet.",
    ],
    withStyle("body { background: url(paper.png) }"),
  ),
  "bad-file-in-style": error(
    (path: string, fault: keyof typeof IN_STYLE) => [
      `In the style sheet, ${code(path)} ${IN_STYLE[fault][0]}.`,
      IN_STYLE[fault][1],
    ],
    withStyle("body { background: url(https://example.org/paper.png) }"),
  ),
};
