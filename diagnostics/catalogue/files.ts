import { error, exampleScript, warning } from "../entry.ts";
import { code } from "../wording.ts";

export const FILES = {
  "missing-file": error(
    (path: string) => [
      `There is no file ${code(path)}.`,
      "Check the spelling, capitals included. A path starts from the folder of the file that names it.",
    ],
    exampleScript("", 'use "cast.adv"'),
  ),
  "unreadable-file": error(
    (path: string) => [
      `${code(path)} cannot be read.`,
      "Check that it is a file, not a folder, and that you have permission to open it.",
    ],
    exampleScript("", 'use "chapters/"'),
  ),
  "file-outside": error(
    (path: string) => [
      `${code(path)} lies outside the folders that this script may read.`,
      "Use a relative path to a file beneath the adventure's folder, or beneath the folder that you run the command in.",
    ],
    exampleScript("", 'use "/shared/cast.adv"'),
  ),
  "wrong-letter-case": warning(
    (typed: string, real: string) => [
      `${code(typed)} differs in its capitals from the file's name, so it will not be found on Linux.`,
      `Write ${code(real)}.`,
    ],
    () => ({ "story.adv": exampleScript("", 'use "Cast.adv"'), "cast.adv": "" }),
  ),
  "import-todo": warning(
    (wanted: string) => [
      `Importing left something to do here${wanted ? `: ${wanted.replace(/(?<![.?!])$/, ".")}` : "."}`,
      "When it is done, or needs nothing, remove this comment.",
    ],
    exampleScript("// TODO(import): This looks like a challenge.\n! Have them swim for it."),
  ),
  "wrong-encoding": error(
    () => [
      "This file is not saved as UTF-8 text.",
      "In your editor choose Save As, and pick plain text with the encoding UTF-8.",
    ],
    () => ({
      "story.adv": Uint8Array.from(exampleScript("> Caf\xe9."), (letter) => letter.charCodeAt(0)),
    }),
  ),
  "no-adventure": error(
    () => [
      "This file has no `adventure` line.",
      'Begin it with `adventure "Title"`. If it is part of another adventure, check the file that uses it.',
    ],
    "scene start\n  end victory\n",
  ),
  "second-adventure": error(
    () => [
      "This is a second `adventure` line, or one in a file that is only used.",
      "An adventure has one, in its main file. Move what two adventures share to a file with none.",
    ],
    exampleScript("", 'adventure "Another"'),
  ),
  "no-scenes": error(
    () => [
      "This adventure has no scene.",
      'Add one, such as `scene start "The Beginning"`, with its text indented beneath.',
    ],
    'adventure "Example"\n',
  ),
};
