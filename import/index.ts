// `tableread/import`: a book's bytes in, a draft's files out. Nothing here needs Node.
import type { Host } from "../compiler/host.ts";
import { type Todo, todosIn } from "../compiler/todo.ts";
import { draftFiles } from "./draft/files.ts";
import { allStatements, type Role } from "./draft/nodes.ts";
import { Pictures } from "./draft/pictures.ts";
import { readBook } from "./formats/index.ts";
import { recognise } from "./recognise/book.ts";
import { ImportError } from "./refusal.ts";

export { ImportError };

const COUNTED = {
  acts: "act",
  scenes: "scene",
  notes: "notes",
  challenges: "challenge",
  opponents: "opponent",
  combats: "combat",
  actions: "action",
  events: "event",
  gains: "gain",
  rolls: "roll",
  choices: "choice",
  jumps: "jump",
  endings: "ending",
} as const satisfies Record<string, Role>;

export interface Draft {
  /** By path from the draft's folder. The main script, `adventure.adv`, is the first. */
  files: Map<string, string | Uint8Array>;
  counts: Record<keyof typeof COUNTED | "pictures", number>;
  todos: Todo[];
}

/**
 * Makes a first draft from the file called `name`. `host` reads the pictures that it names, by
 * their paths from its folder. A file that cannot be imported throws an `ImportError`.
 */
export async function importBook(
  name: string,
  bytes: Uint8Array,
  host?: Pick<Host, "read">,
): Promise<Draft> {
  const book = await readBook(name, bytes);
  const isEmpty = "story" in book ? book.story.passages.length === 0 : book.blocks.length === 0;
  if (isEmpty)
    throw new ImportError(
      "It has no text to import.",
      "Check that this is the right file, and that it was saved.",
    );
  const declarations = recognise(
    book,
    name.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "") || "Adventure",
  );
  const pictures = new Pictures(book.pictures ?? new Map(), host);
  const scripts = draftFiles(declarations, pictures);
  const { acts, opponents, notes } = declarations;
  const byRole = Map.groupBy(
    allStatements([...acts.flat(), ...opponents, ...notes]),
    ({ role }) => role,
  );
  const counts = Object.entries(COUNTED).map(([field, role]) => [
    field,
    byRole.get(role)?.length ?? 0,
  ]);
  return {
    files: new Map<string, string | Uint8Array>([...scripts, ...pictures.files]),
    counts: { ...Object.fromEntries(counts), pictures: pictures.files.size },
    todos: [...scripts].flatMap(([file, text]) =>
      todosIn(file, text).map(({ line, wanted }) => ({ file, line, wanted })),
    ),
  };
}
