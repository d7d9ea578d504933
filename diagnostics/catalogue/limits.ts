import { error, type Files, exampleScript } from "../entry.ts";
import { LIMITS } from "../limits.ts";
import { code, thousands } from "../wording.ts";

const oneFile = (text: string): Files => ({ "story.adv": text });
const times = (count: number, make: (n: number) => string): string[] =>
  Array.from({ length: count }, (_, n) => make(n));

export const LIMIT_MESSAGES = {
  "file-too-large": error(
    (path: string) => [
      `${code(path)} is too large.`,
      `A script file may have ${thousands(LIMITS.fileBytes)} bytes: split it, and join the parts with \`use\`.`,
    ],
    () => oneFile(" ".repeat(LIMITS.fileBytes + 1)),
  ),
  "script-too-large": error(
    () => [
      "The script is too large.",
      `Its files together may have ${thousands(LIMITS.totalCharacters)} characters, ${thousands(LIMITS.lines)} lines and ${thousands(LIMITS.tokens)} words and signs outside text. Split it into several adventures.`,
    ],
    () => oneFile("\n".repeat(LIMITS.lines + 1)),
  ),
  "too-many-files": error(
    () => [
      `An adventure may have ${thousands(LIMITS.files)} files, with \`use\` going ${LIMITS.useDepth} files deep.`,
      "Name the files from the main file, or join some of them.",
    ],
    () => ({
      ...oneFile(exampleScript("", 'use "0.adv"')),
      ...Object.fromEntries(
        times(LIMITS.useDepth + 1, String).map((n) => [`${n}.adv`, `use "${Number(n) + 1}.adv"`]),
      ),
    }),
  ),
  "line-too-long": error(
    () => [
      `This line has more than ${thousands(LIMITS.lineLength)} characters.`,
      "If it is text, start it with `>` or `!`. Otherwise split it.",
    ],
    () => oneFile(exampleScript(`set ${"a".repeat(LIMITS.lineLength)}`)),
  ),
  "nested-too-deeply": error(
    () => [
      `Blocks are nested more than ${LIMITS.blockDepth} deep here.`,
      "Move the inner part to an interlude or a scene of its own.",
    ],
    () =>
      oneFile(
        exampleScript(
          times(LIMITS.blockDepth + 1, (n) => `${" ".repeat(n)}for each hero`).join("\n"),
        ),
      ),
  ),
  "formula-too-large": error(
    () => [
      `A line may have ${LIMITS.operators} operators, and parentheses ${LIMITS.bracketDepth} deep.`,
      "Work out a part of it first, in a counter or a flag.",
    ],
    () => oneFile(exampleScript(`each hero gains [${"1 + ".repeat(LIMITS.operators + 1)}1] gold`)),
  ),
  "number-too-large": error(
    () => [
      "This number is too large.",
      `The largest that can be written is ${thousands(LIMITS.number)}.`,
    ],
    exampleScript("each hero gains 5000000 gold"),
  ),
  "played-too-deeply": error(
    () => [
      `Interludes play each other more than ${LIMITS.playDepth} deep here.`,
      "Play them one after another from a scene.",
    ],
    () =>
      oneFile(
        exampleScript(
          "",
          `${times(LIMITS.playDepth + 1, (n) => `interlude i${n}\n  play i${n + 1}\n`).join("")}interlude i${LIMITS.playDepth + 1}`,
        ),
      ),
  ),
  "defined-too-deeply": error(
    () => [
      `Declarations build on each other more than ${LIMITS.definitionDepth} deep here.`,
      "Write one of them out, without naming another.",
    ],
    () =>
      oneFile(
        exampleScript(
          "",
          `${times(LIMITS.definitionDepth + 1, (n) => `number n${n} n${n + 1}\n`).join("")}number n${LIMITS.definitionDepth + 1} 1`,
        ),
      ),
  ),
  "too-many-copies": error(
    () => [
      `Parameters may make ${thousands(LIMITS.copies)} copies of interludes. With what \`like\` and \`set\` copy, they may come to ${thousands(LIMITS.copiedCharacters)} characters.`,
      "Each different set of values makes a copy. Keep what varies most in a counter, and `set` it before the `play`.",
    ],
    () =>
      oneFile(
        exampleScript(
          times(LIMITS.copies + 1, (n) => `play pay with sum ${n}`).join("\n"),
          "interlude pay with sum\n  each hero gains sum gold",
        ),
      ),
  ),
  "too-many-values": error(
    () => [
      `A variable may have ${LIMITS.variableValues} values.`,
      "Use two variables, or a counter.",
    ],
    () =>
      oneFile(
        exampleScript(
          "",
          `variable room${times(LIMITS.variableValues + 1, (n) => `\n  r${n}`).join("")}`,
        ),
      ),
  ),
  "passage-too-large": error(
    () => [
      `A passage may have ${thousands(LIMITS.passageLength)} characters, ${LIMITS.passageMarks} Markdown marks, and Markdown nested ${LIMITS.markdownDepth} deep.`,
      "Split it with an empty line. The marks that count are `*`, `_`, `[`, `]`, `<`, the backtick, and those that start a list item, heading or quotation.",
    ],
    () => oneFile(exampleScript(`> ${"*a ".repeat(LIMITS.passageMarks + 1)}`)),
  ),
  "too-many-errors": error(
    () => [`Checking stopped after ${LIMITS.diagnostics} errors.`, "Mend those, and check again."],
    () => oneFile(exampleScript("play rest\n".repeat(LIMITS.diagnostics + 1))),
  ),
};
