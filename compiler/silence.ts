import { type Diagnostic, splitLines } from "../diagnostics/diagnostic.ts";
import { lex } from "../grammar/lexer.ts";

const PROSE = /^\s*[>!]/;
const COMMENT = /^\s*\/\//;

function ignores(text: string, code: string): boolean {
  if (PROSE.test(text) || !text.includes("//")) return false;
  const comment = lex(text, 0, { file: "", line: 1 }).comment?.toLowerCase() ?? "";
  return /^\/\/\s*ignore\s/.test(comment) && comment.split(/[\s,:;.]+/).includes(code);
}

/** Drops each warning that has `// ignore CODE` on its line, or alone on the line before. */
export function dropSilenced(
  diagnostics: readonly Diagnostic[],
  sources: ReadonlyMap<string, string>,
): Diagnostic[] {
  const files = new Map<string, string[]>();
  return diagnostics.filter(({ severity, file, line, code }) => {
    if (severity === "error") return true;
    const lines = files.get(file) ?? splitLines(sources.get(file) ?? "");
    files.set(file, lines);
    const before = lines[line - 2] ?? "";
    return (
      !ignores(lines[line - 1] ?? "", code) && !(COMMENT.test(before) && ignores(before, code))
    );
  });
}
