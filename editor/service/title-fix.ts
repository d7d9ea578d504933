import { type Diagnostic, splitLines } from "../../diagnostics/diagnostic.ts";
import { code } from "../../diagnostics/wording.ts";
import type { Fix } from "./fixes.ts";
import { outline } from "./outline.ts";
import { onLine, type Project } from "./project.ts";

const JUMP = /^(\s*(go to|play)\s+)(.*?)\s*(?:\/\/.*)?$/i;

/** The letters and digits of a title, without a leading "the". */
const gistOf = (title: string): string =>
  title
    .normalize()
    .toLowerCase()
    .replace(/^\P{L}*the\b|[^\p{L}\p{N}]/gu, "");

/** For a jump that names a scene or an interlude by its title, a fix that writes the id. */
export function titleFixes(fault: Diagnostic, { compilation: { sources } }: Project): Fix[] {
  const line = splitLines(sources.get(fault.file) ?? "")[fault.line - 1] ?? "";
  const [, start, verb, typed] = JUMP.exec(line) ?? [];
  if (fault.severity !== "error" || !start || !verb || !typed) return [];
  const wanted = verb.toLowerCase() === "play" ? "interlude" : "scene";
  return [...sources]
    .flatMap(([file, text]) => outline(file, text))
    .filter(({ keyword, title }) => keyword === wanted && title && gistOf(title) === gistOf(typed))
    .filter(({ name }) => name !== typed)
    .map(({ name }) => ({
      title: `Change to ${code(`${verb} ${name}`)}`,
      isPreferred: true,
      span: onLine(fault, start.length + 1, start.length + typed.length + 1),
      text: name,
    }));
}
