// Text as the script's Markdown, in passages that stay within the compiler's limits.
import { chunk } from "es-toolkit";
import { isTooComplex } from "../../compiler/prose/markdown.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import type { Paragraph, Prose } from "../book/blocks.ts";
import { BREAK, cut, type Run, type Text, trim, typed } from "../book/text.ts";
import type { Pictures } from "./pictures.ts";

/** The rows of one passage, without their `>` or `!`. */
export type Passage = string[];

const WIDTH = 90;
/** Stands for a space at which no line may be broken. */
const GLUE = "\ufdd2";
const LETTER = /[\p{L}\p{N}\p{M}*]/u;

export function fits(rows: Passage): boolean {
  const text = rows.join("\n");
  return text.length + rows.length * 2 < LIMITS.passageLength && !isTooComplex(text);
}

export function wrap(words: string): string[] {
  const rows: string[] = [];
  for (const word of words.split(" ").filter(Boolean)) {
    const last = rows.at(-1);
    if (last === undefined || last.length + word.length >= WIDTH) rows.push(word);
    else rows[rows.length - 1] = `${last} ${word}`;
  }
  return rows;
}

/** A target such as `[4]` is left as it is, since it cannot be misread. */
function escaped(words: string): string {
  return words
    .replace(/[\n\t\u2003]/g, " ")
    .replace(/(?<!!)\[[\w +×-]{1,40}\](?![([])|[\\*_`[\]<{|]|&(?=#?\w+;)|!$/g, (sign) =>
      sign.length > 1 || sign === "!" ? sign : `\\${sign}`,
    );
}

function escapedStart(row: string): string {
  return row.replace(/^[#>+=~:-]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

const looksAlike = (a: Run, b: Run): boolean =>
  !(a.picture ?? a.braces ?? b.picture ?? b.braces) &&
  (["bold", "italic", "code", "url"] as const).every((field) => a[field] === b[field]);

function merged(text: Text): Text {
  const runs: Text = [];
  for (const run of text) {
    const last = runs.at(-1);
    if (last && looksAlike(last, run)) last.text += run.text;
    else runs.push({ ...run });
  }
  return runs;
}

/** Halves what is too large for one passage, until the parts fit or cannot be halved. */
function packed<Item>(
  items: Item[],
  print: (items: Item[]) => Passage,
  printAlone: (item: Item) => Passage[],
): Passage[] {
  return chunk(items, 100).flatMap(function pack(some): Passage[] {
    const rows = print(some);
    if (fits(rows)) return [rows];
    if (some.length === 1) return printAlone(some[0] as Item);
    return chunk(some, Math.ceil(some.length / 2)).flatMap(pack);
  });
}

export class ProsePrinter {
  /** What the author must do about the pictures that were left out. */
  readonly wanted = new Set<string>();
  private readonly pictures: Pictures;

  constructor(pictures: Pictures) {
    this.pictures = pictures;
  }

  private core({ picture, braces, code, url }: Run, words: string): string {
    if (braces) return braces.replaceAll(" ", GLUE);
    if (picture) {
      const placed = this.pictures.place(picture.address);
      const alt = escaped(picture.alt.replace(/[\s\p{Cc}]+/gu, " "));
      if ("path" in placed) return `![${alt}](${placed.path})`.replaceAll(" ", GLUE);
      this.wanted.add(placed.wanted);
      return alt;
    }
    const shown =
      code && !/[`|\\\n\v]/.test(words) ? `\`${words.replaceAll(" ", GLUE)}\`` : escaped(words);
    if (!url || url.length > LIMITS.lineLength) return shown;
    const address = url.replace(/[\s()<>{}\\|`*[\]]/g, (sign) =>
      sign > "~" ? encodeURI(sign) : `%${sign.charCodeAt(0).toString(16).padStart(2, "0")}`,
    );
    return `[${shown}](${address})`;
  }

  /** Emphasis inside a word is dropped, because Markdown may show its marks. */
  private inline(text: Text): string {
    const runs = merged(text);
    let last = "";
    const parts = runs.map((run, index) => {
      const words = run.text.trim();
      const start = run.text.length - run.text.trimStart().length;
      const [before, after] = [run.text.slice(0, start), run.text.slice(start + words.length)];
      const isApart =
        !LETTER.test(before.at(-1) ?? last) &&
        !LETTER.test((after || runs[index + 1]?.text)?.[0] ?? "");
      const canMark = isApart && !run.braces && /[\p{L}\p{N}]/u.test(words);
      const mark = canMark ? "*".repeat((run.bold ? 2 : 0) + (run.italic ? 1 : 0)) : "";
      const core = words && this.core(run, words);
      const gap = last === "!" && !before && !mark && core.startsWith("[") ? " " : "";
      const part = `${escaped(before)}${gap}${mark}${core}${mark}${escaped(after)}`;
      last = part.at(-1) ?? last;
      return part;
    });
    return parts.join("");
  }

  private line(text: Text): string {
    return this.inline(text)
      .replace(/[\v\ufdd2]/g, " ")
      .trim();
  }

  private rows(text: Text): Passage {
    const lines = this.inline(trim(text))
      .split(BREAK)
      .map(wrap)
      .filter((rows) => rows.length > 0);
    return lines
      .flatMap((rows, index) =>
        index < lines.length - 1 ? rows.with(-1, `${rows.at(-1)}\\`) : rows,
      )
      .map((row) => escapedStart(row.replaceAll(GLUE, " ").trim()));
  }

  private paragraph({ text, item }: Pick<Paragraph, "text" | "item">): Passage[] {
    const rows = this.rows(text);
    const start = item ? `${"   ".repeat(Math.min(item.depth, 3))}${item.marker} ` : "";
    const indented = rows.map(
      (row, index) => (index === 0 ? start : " ".repeat(start.length)) + row,
    );
    const words = typed(text);
    if (fits(indented) || words.length < 2) return rows.length > 0 ? [indented] : [];
    const middle = words.length >> 1;
    const space = words.slice(middle, middle * 1.5).search(/\s/);
    return cut(text, [middle + Math.max(space, 0)]).flatMap((half, index) =>
      this.paragraph({ text: half, item: index === 0 ? item : undefined }),
    );
  }

  private table([head = [], ...body]: Text[][]): Passage[] {
    const width = body.reduce((most, row) => Math.max(most, row.length), head.length);
    const asParagraphs = (row: Text[]): Passage[] =>
      row.flatMap((text) => this.paragraph({ text }));
    const printRow = (row: Text[], length = row.length): string =>
      `| ${Array.from({ length }, (_, index) => this.line(row[index] ?? [])).join(" | ")} |`;
    const top = [printRow(head, width), `${"| --- ".repeat(width)}|`];
    if (top.join("").length > 2000 || !fits(top)) return [head, ...body].flatMap(asParagraphs);
    if (body.length === 0) return [top];
    const print = (rows: Text[][]): Passage => [...top, ...rows.map((row) => printRow(row))];
    return packed(body, print, (row) => [top, ...asParagraphs(row)]);
  }

  passages(prose: Prose): Passage[] {
    if (prose.kind === "table") return this.table(prose.rows);
    if (prose.kind === "paragraph") return this.paragraph(prose);
    if (prose.kind === "heading") {
      const row = `### ${this.line(prose.text).replace(/#$/, "\\#")}`;
      return row.length > 4 && fits([row]) ? [[row]] : this.paragraph(prose);
    }
    const asParagraph = (line: string): Passage[] => this.paragraph({ text: [{ text: line }] });
    if (prose.lines.some((line) => /```|~~~/.test(line)) || !prose.lines.join("").trim())
      return prose.lines.flatMap(asParagraph);
    return packed(prose.lines, (lines) => ["```", ...lines, "```"], asParagraph);
  }
}
