import { error, type Files, story } from "../entry.ts";
import { LIMITS } from "../limits.ts";
import { code, figure } from "../wording.ts";

const only = (text: string): Files => ({ "story.adv": text });
const each = (count: number, make: (n: number) => string): string[] =>
  Array.from({ length: count }, (_, n) => make(n));

export const LIMIT_MESSAGES = {
  "file-too-large": error(
    (path: string) => [
      `${code(path)} is too large.`,
      `A script file may have ${figure(LIMITS.fileBytes)} bytes: split it, and join the parts with \`use\`. Make a picture smaller.`,
    ],
    () => only(" ".repeat(LIMITS.fileBytes + 1)),
  ),
  "script-too-large": error(
    () => [
      "The script is too large.",
      `Its files together may have ${figure(LIMITS.totalCharacters)} characters, ${figure(LIMITS.lines)} lines and ${figure(LIMITS.tokens)} words and signs outside text. Split it into several adventures.`,
    ],
    () => only("\n".repeat(LIMITS.lines + 1)),
  ),
  "too-many-files": error(
    () => [
      `An adventure may have ${figure(LIMITS.files)} files, with \`use\` going ${LIMITS.useDepth} files deep.`,
      "Name the files from the main file, or join some of them.",
    ],
    () => ({
      ...only(story("", 'use "0.adv"')),
      ...Object.fromEntries(
        each(LIMITS.useDepth + 1, String).map((n) => [`${n}.adv`, `use "${Number(n) + 1}.adv"`]),
      ),
    }),
  ),
  "line-too-long": error(
    () => [
      `This line has more than ${figure(LIMITS.lineLength)} characters.`,
      "If it is text, start it with `>` or `!`. Otherwise split it.",
    ],
    () => only(story(`set ${"a".repeat(LIMITS.lineLength)}`)),
  ),
  "nested-too-deeply": error(
    () => [
      `Blocks are nested more than ${LIMITS.blockDepth} deep here.`,
      "Move the inner part to an interlude or a scene of its own.",
    ],
    () =>
      only(story(each(LIMITS.blockDepth + 1, (n) => `${" ".repeat(n)}for each hero`).join("\n"))),
  ),
  "formula-too-large": error(
    () => [
      `A line may have ${LIMITS.operators} operators, and parentheses ${LIMITS.bracketDepth} deep.`,
      "Work out a part of it first, in a counter or a flag.",
    ],
    () => only(story(`each hero gains [${"1 + ".repeat(LIMITS.operators + 1)}1] gold`)),
  ),
  "number-too-large": error(
    () => [
      "This number is too large.",
      `The largest that can be written is ${figure(LIMITS.number)}.`,
    ],
    story("each hero gains 5000000 gold"),
  ),
  "played-too-deeply": error(
    () => [
      `Interludes play each other more than ${LIMITS.playDepth} deep here.`,
      "Play them one after another from a scene.",
    ],
    () =>
      only(
        story(
          "",
          `${each(LIMITS.playDepth + 1, (n) => `interlude i${n}\n  play i${n + 1}\n`).join("")}interlude i${LIMITS.playDepth + 1}`,
        ),
      ),
  ),
  "passage-too-large": error(
    () => [
      `A passage may have ${figure(LIMITS.passageLength)} characters, ${LIMITS.passageMarks} Markdown marks, and Markdown nested ${LIMITS.markdownDepth} deep.`,
      "Split it with an empty line. The marks that count are `*`, `_`, `[`, `]`, `<`, the backtick, and those that start a list item, heading or quotation.",
    ],
    () => only(story(`> ${"*a ".repeat(LIMITS.passageMarks + 1)}`)),
  ),
  "too-many-errors": error(
    () => [`Checking stopped after ${LIMITS.diagnostics} errors.`, "Mend those, and check again."],
    () => only(story("play rest\n".repeat(LIMITS.diagnostics + 1))),
  ),
};
