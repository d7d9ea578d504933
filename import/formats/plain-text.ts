// Plain text is read as Markdown, once its indentation has been turned into marks.
import type { Block } from "../book/blocks.ts";
import { readMarkdown } from "./markdown.ts";

const INDENTED = /^(?: {2,}|\t)\s*(?![-+*•] |\d+[.):–-])\S/;
const RULER = /^[ \t]*[-=_*~+#]{4}[-=_*~+# \t]*$/;
/** No one wraps lines at more than this, so a longer line is a whole paragraph. */
const WRAPPED = 140;

/** Rows with tabs between their cells, as a spreadsheet copies them. */
function asTable(lines: string[]): string[] | null {
  const rows = lines.map((line) => line.trim().split(/\t+/));
  const width = rows[0]?.length ?? 0;
  if (rows.length < 3 || width < 2 || rows.some((row) => row.length !== width)) return null;
  const [head = "", ...body] = rows.map((row) => `| ${row.join(" | ")} |`);
  return [head, `${"| - ".repeat(width)}|`, ...body];
}

/** Text with a frame of `|` and `+---+` around it. */
function unframed(lines: string[]): string[] | null {
  const inner = lines.filter((line) => !RULER.test(line)).map((line) => line.trim());
  if (inner.length === lines.length || !inner.every((line) => /^\|[^|]*\|?$/.test(line)))
    return null;
  return inner.map((line) => `> ${line.replaceAll("|", "").trim()}`);
}

/** Joins a word that the end of a line broke. Its hyphen goes if the book has the word without. */
function unhyphenated(source: string): string {
  const words = new Set(source.toLowerCase().match(/\p{L}+/gu));
  return source.replace(/(?<!\p{L})(\p{L}+)-\n(\p{Ll}+)/gu, (_, start: string, end: string) =>
    words.has((start + end).toLowerCase()) ? start + end : `${start}-${end}`,
  );
}

export function readPlainText(source: string): Block[] {
  const paragraphs = unhyphenated(source)
    .replace(/^[ \t]+$/gm, "")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.split("\n").filter(Boolean));
  const isIndented = (lines: string[]): boolean => lines.every((line) => INDENTED.test(line));
  const marksByIndent = paragraphs.filter(isIndented).length < paragraphs.length * 0.6;
  const isSpaced = paragraphs.length * 15 > paragraphs.flat().length;
  const rewritten = paragraphs.map((lines) => {
    const drawn = asTable(lines) ?? unframed(lines);
    if (drawn) return drawn.join("\n");
    let isBoxed = marksByIndent && isIndented(lines) && /[.!?"”]$/.test(lines.at(-1)?.trim() ?? "");
    const marked = lines.slice(RULER.test(lines[0] ?? "") ? 1 : 0).map((line) => {
      const quoted = isBoxed && INDENTED.test(line) ? `> ${line.trim()}` : line;
      isBoxed = quoted !== line || /\b(aloud|read)\b.{0,30}:$/i.test(line);
      const isWhole = line.length > WRAPPED || (!isSpaced && /[.!?]["”]?$/.test(line));
      return isWhole ? `${quoted}\n` : quoted;
    });
    return marked.join("\n");
  });
  return readMarkdown(rewritten.join("\n\n"));
}
