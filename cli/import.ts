import { lstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { TODO_MARK } from "../compiler/todo.ts";
import { counted } from "../diagnostics/counted.ts";
import { escapeControls } from "../diagnostics/render.ts";
import { type Draft, importBook, ImportError } from "../import/index.ts";
import { BOOK_LIMITS } from "../import/limits.ts";
import { CallError } from "./failure.ts";
import { fileHost } from "./files/host.ts";
import { shownPath } from "./files/place.ts";
import { readFile } from "./files/read.ts";

const ANOTHER_FOLDER = "Name a new folder with --out, such as: --out my-adventure";
const UNREAD: Partial<Record<string, string>> = {
  missing: "There is no such file.",
  "too-large": `It has more than ${BOOK_LIMITS.fileBytes.toLocaleString("en")} bytes.`,
};
const NOUNS: Record<keyof Draft["counts"], [one: string, several: string]> = {
  acts: ["act", "acts"],
  scenes: ["scene", "scenes"],
  notes: ["page of notes", "pages of notes"],
  challenges: ["challenge", "challenges"],
  opponents: ["opponent", "opponents"],
  combats: ["combat", "combats"],
  actions: ["action", "actions"],
  events: ["event", "events"],
  gains: ["gain or loss", "gains and losses"],
  rolls: ["die table", "die tables"],
  choices: ["choice", "choices"],
  jumps: ["jump", "jumps"],
  endings: ["ending", "endings"],
  pictures: ["picture", "pictures"],
};

async function draftOf(file: string): Promise<Draft> {
  const refuse = (reason: string, hint: string): CallError =>
    new CallError(`${file} cannot be imported. ${reason}`, hint);
  const bytes = readFile(file, BOOK_LIMITS.fileBytes);
  if ("failure" in bytes)
    throw refuse(
      UNREAD[bytes.failure] ?? "It is not a file that can be read.",
      "Name one Markdown, text, .docx, Twee or Twine file.",
    );
  const { readImage } = fileHost(file);
  try {
    return await importBook(basename(file), bytes, {
      read: (path) => readImage(join(dirname(file), path)),
    });
  } catch (error) {
    throw error instanceof ImportError ? refuse(error.message, error.hint) : error;
  }
}

/** Nothing is written unless all can be. A link counts as in the way, since it could lead anywhere. */
function checkRoom(folder: string, names: string[]): void {
  if (statSync(resolve(folder), { throwIfNoEntry: false })?.isDirectory() === false)
    throw new CallError(`${folder} is a file, not a folder.`, ANOTHER_FOLDER);
  const entry = (name: string): ReturnType<typeof lstatSync> =>
    lstatSync(join(folder, name), { throwIfNoEntry: false });
  const inTheWay =
    names.map(dirname).find((name) => name !== "." && entry(name)?.isDirectory() === false) ??
    names.find(entry);
  if (inTheWay)
    throw new CallError(
      `There is already a ${shownPath(join(folder, inTheWay))}, so nothing was written.`,
      ANOTHER_FOLDER,
    );
}

function report({ files, counts, todos }: Draft, folder: string): string[] {
  const shown = (name: string): string => shownPath(join(folder, name));
  const lines = new Map(
    [...files].map(([name, content]) => [
      name,
      typeof content === "string" ? content.split("\n") : [],
    ]),
  );
  const found = Object.entries(NOUNS).flatMap(([field, [one, several]]) => {
    const count = counts[field as keyof typeof NOUNS];
    return count > 0 ? `${count} ${count === 1 ? one : several}` : [];
  });
  return [
    ...[...files.keys()].map((name) => `  wrote  ${shown(name)}`),
    "",
    `The draft has ${found.join(", ")}.`,
    "",
    todos.length > 0
      ? `It has ${counted(todos.length, "TODO")}. tableread check warns of each until you remove its comment.`
      : "It has no TODOs. Read it through beside the book all the same.",
    ...todos.flatMap(({ file, line, wanted }) => {
      // A TODO stands above what it is about.
      const next = lines.get(file)?.[line]?.trim();
      return [
        `  ${shown(file)}:${line}  ${wanted}`,
        ...(next && !next.includes(TODO_MARK) ? [`    ${next}`] : []),
      ];
    }),
  ];
}

export async function runImport(file: string, folder: string): Promise<void> {
  const draft = await draftOf(file);
  checkRoom(folder, [...draft.files.keys()]);
  for (const [name, content] of draft.files) {
    mkdirSync(dirname(resolve(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { flag: "wx" });
  }
  console.log(report(draft, folder).map(escapeControls).join("\n"));
}
