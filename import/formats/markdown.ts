// Markdown, with what Obsidian, Homebrewery, pandoc and Google Docs add to it.
import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import { type Block, paragraphOf } from "../book/blocks.ts";
import { readHtml } from "./html.ts";
import { codeTracker, Remarks } from "./markdown-notes.ts";

// Lists are found later, in the same way for every format, and so keep the numbers that were typed.
const OPTIONS = {
  allowDangerousHtml: true,
  allowDangerousProtocol: true,
  extensions: [
    { disable: { null: ["list", "codeIndented", "htmlFlow", "definition"] } },
    gfmTable(),
  ],
  htmlExtensions: [gfmTableHtml()],
};

/** Parsing time is superlinear in both, so a book is parsed in pieces. */
const PIECE = { characters: 4000, marks: 1000 };
const MARKS = /[*_[\]<>`]/g;

const DEFINITION =
  /^ {0,3}\[([^^[\]][^[\]]{0,200})\]: *<?([^\s<>]*[/.#:][^\s<>]*?)>?(?: +"[^"]*")? *$/;
const NOT_A_TAG =
  /(?<!\\)<(?!\/?(?:a|b|i|u|p|em|strong|br|hr|img|div|span|sup|sub|center|font|small|mark|del|aside|blockquote|details|summary|figure|figcaption|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?:\s*\/?>|\s+[\w-]+=)|https?:|mailto:)(?<!\]\(<)/gi;
const WIKILINK = /(!?)\[\[([^[\]|]{1,300}?)(?:\\?\|([^[\]]{1,300}))?\]\](?!\()/g;
const PICTURE_NAME = /\.(png|jpe?g|gif|webp|avif|svg)$/i;
const ALOUD_CALLOUT = /quote|cite|read|aloud|descri|box|narrat(?!or)/i;

/** A destination that Markdown reads whatever is in it. */
const destination = (address: string): string =>
  `(<${encodeURIComponent(address).replaceAll("%2F", "/")}>)`;

function wikilink(_: string, bang: string, target: string, label?: string): string {
  if (!bang || !PICTURE_NAME.test(target))
    return `[${label ?? target.replace(/^#/, "")}]${destination(target)}`;
  return `![${label === undefined || /^[\dx]+$/.test(label) ? "" : label}]${destination(target)}`;
}

/** Without the parts between these marks, which a reader never sees. */
function withoutHidden(source: string, open: string, close: string): string {
  const [first = "", ...rest] = source.split(open);
  const seen = rest.map((part) => {
    const end = part.indexOf(close);
    return end < 0 ? open + part : part.slice(end + close.length);
  });
  return first + seen.join("");
}

/** Rewrites the lines outside fenced code as plain Markdown. */
class Dialects {
  private openBlocks = 0;
  private readonly definitions: ReadonlyMap<string, string>;

  constructor(definitions: ReadonlyMap<string, string>) {
    this.definitions = definitions;
  }

  /** Homebrewery's `{{descriptive` and pandoc's `::: note`, with their ends, and page breaks. */
  private layout(line: string): string | undefined {
    if (/^(\\(page|column|newpage|pagebreak)(break)?|:{1,2}|\{\{pageNumber[^{}]*\}\})$/.test(line))
      return "";
    const opened = /^(?:\{\{|:{3,} ?\{?\.?)([\w,:%#.-]+)\}?$/.exec(line);
    if (opened) this.openBlocks++;
    if (opened) return `\n<div class="${opened[1]}">\n`;
    if (!/^(\}\}|:{3,})$/.test(line)) return undefined;
    if (this.openBlocks === 0) return "";
    this.openBlocks--;
    return "\n</div>\n";
  }

  get isInBlock(): boolean {
    return this.openBlocks > 0;
  }

  rewrite(line: string): string {
    const layout = this.layout(line.trim());
    if (layout !== undefined) return layout;
    return line
      .replace(NOT_A_TAG, "\\<")
      .replace(
        /^((?:> ?){1,9})\[!([\w-]+)\][+-]?(.*)/,
        (_, start: string, kind: string, title: string) => {
          const isAloud = ALOUD_CALLOUT.test(kind) || /read.aloud/i.test(title);
          const opening = isAloud ? "" : `${start}<aside>\n${start}\n`;
          return `${opening}${start}${title.trim() && `###### ${title}`}`;
        },
      )
      .replace(
        /^((?:> ?){0,9})([ \t]{2,40})(?=(?:[-+*]|\d{1,3}[.)]) )/,
        (_, start: string, indent: string) =>
          start + "&emsp;".repeat(indent.replaceAll("\t", "    ").length > 5 ? 2 : 1),
      )
      .replace(/^(#{1,6} .*) \{#([^\s{}]+)[^{}]*\}$/, '$1<a id="$2"></a>')
      .replace(/(?<=\))\{(?:width|height|position)[^{}]*\}/g, "")
      .replace(/(?<=\*) ::(?= )/, "")
      .replace(/(?<=[\p{L}\d)] ?)(?<!\*[\p{L}\d ]{1,80})\*(?=\d)(?![^*]{0,80}\S\*(?!\d))/gu, "\\*")
      .replace(/==(?=\S)([^=]{1,300})==/g, "**$1**")
      .replace(
        /^\{\{(?:footnote|artist|watermark|banner|pen|wide)\b[^\s{}]* ([^{}]*)\}\}$/,
        "<aside>$1</aside>",
      )
      .replace(WIKILINK, wikilink)
      .replace(
        /\[([^[\]]{0,300})\](?:\[([^[\]]{0,200})\])?(?!\()/g,
        (whole, label: string, name?: string) => {
          const address = this.definitions.get((name || label).toLowerCase());
          return address === undefined ? whole : `[${label}](<${address}>)`;
        },
      );
  }
}

function readPiece(lines: string[], marks: number): Block[] {
  if (marks <= PIECE.marks * 2) return readHtml(micromark(lines.join("\n"), OPTIONS));
  return lines
    .filter((line) => line.trim())
    .map((line) => paragraphOf(line.trim().replace(/\s+/g, " ")));
}

/** The title from YAML front matter. Its other lines are kept as they are. */
function readFrontMatter(lines: string[]): Block[] {
  const isFence = (line = ""): boolean => line.trimEnd() === "---";
  const opens = isFence(lines[0]) && /^[\w-]+:/.test(lines[1] ?? "");
  const end = opens ? lines.findIndex((line, index) => index > 0 && isFence(line)) : -1;
  return lines
    .splice(0, end + 1)
    .slice(1, -1)
    .flatMap((line): Block[] => {
      const [, key, quoted = ""] = /^(title|author): (.+)/.exec(line) ?? [];
      const value = quoted.trim().replace(/^(["'])(.*)\1$/, "$2");
      if (key === "title") return [{ kind: "heading", depth: 0, text: [{ text: value }] }];
      if (key === "author") return [paragraphOf(`by ${value}`)];
      return line.trim() ? [{ kind: "macro", source: line, lines: [] }] : [];
    });
}

export function readMarkdown(source: string): Block[] {
  const seen = withoutHidden(withoutHidden(source, "<style>", "</style>"), "<!--", "-->");
  const definitions = new Map<string, string>();
  const lines = seen.split("\n").filter((line, index, all) => {
    const [, name, address] = (line.length < 2000 && DEFINITION.exec(line)) || [];
    const before = all[index - 1] ?? "";
    // In the middle of a paragraph, `[4]: done.` is a line that was wrapped.
    if (!name || !address || /[.:]$/.test(address) || !/^(\s*$|\[)/.test(before)) return true;
    definitions.set(name.toLowerCase(), address);
    return false;
  });
  const pieces = [readFrontMatter(lines)];
  const dialects = new Dialects(definitions);
  let [piece, characters, marks] = [[] as string[], 0, 0];
  const remarks = new Remarks(seen);
  const isInCode = codeTracker();
  for (const typed of lines) {
    const isCode = !remarks.isOpen && isInCode(typed);
    const visible = isCode ? typed : remarks.strip(typed);
    if (visible === null) continue;
    const line = isCode ? visible : dialects.rewrite(visible);
    const added = line.match(MARKS)?.length ?? 0;
    const isFull = characters > PIECE.characters * (dialects.isInBlock ? 5 : 1) && !line.trim();
    const hasRemarks = remarks.areWaiting && !dialects.isInBlock && !line.trim();
    if (!isCode && (isFull || hasRemarks || marks + added > PIECE.marks || piece.length > 2000)) {
      pieces.push(readPiece(piece, marks), hasRemarks ? remarks.take() : []);
      [piece, characters, marks] = [[], 0, 0];
    }
    piece.push(line);
    characters += line.length;
    if (!isCode) marks += added;
  }
  return [...pieces, readPiece(piece, marks), remarks.take()].flat();
}
