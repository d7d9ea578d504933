import { type Diagnostic, splitLines } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { diagnostic } from "../diagnostics/reporter.ts";
import { lex } from "../grammar/lexer.ts";

/** Starts a comment in which `tableread import` asks the author for something. */
export const TODO_MARK = "TODO(import):";

export interface Todo {
  file: string;
  line: number;
  wanted: string;
}

function commentOn(text: string): string {
  const start = text.trimStart();
  if (start.startsWith("//")) return start;
  if (/^[>!]/.test(start) || text.length > LIMITS.lineLength) return "";
  return lex(text, 0, { file: "", line: 1 }).comment ?? "";
}

export function todosIn(
  file: string,
  source: string,
): (Todo & { column: number; endColumn: number })[] {
  if (!source.includes(TODO_MARK)) return [];
  return splitLines(source).flatMap((text, index) => {
    const comment = text.includes(TODO_MARK) ? commentOn(text) : "";
    const words = comment.slice("//".length).trimStart();
    if (!words.startsWith(TODO_MARK)) return [];
    const column = text.length - words.length + 1;
    const [wanted = ""] = words.slice(TODO_MARK.length).split("//", 1);
    return {
      file,
      line: index + 1,
      column,
      endColumn: column + TODO_MARK.length,
      wanted: wanted.trim(),
    };
  });
}

export function warnOfTodos(sources: ReadonlyMap<string, string>): Diagnostic[] {
  return [...sources].flatMap(([file, source]) =>
    todosIn(file, source).map(({ wanted, ...place }) =>
      diagnostic("import-todo", { ...place, endLine: place.line }, wanted),
    ),
  );
}
