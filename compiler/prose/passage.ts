import type { Nodes } from "mdast";
import { type Span, spanOf } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { normalised } from "../../grammar/lexer.ts";
import { isProse, type Line, proseStart } from "../../grammar/tree.ts";
import type { Passage, Prose, ProseNode } from "../../ir/prose.ts";
import type { Context } from "../context.ts";
import { newScope, type Scope } from "../scope.ts";
import { asMarkdown, MARKER, type Row, unwrap } from "./as-typed.ts";
import { Branches, type Piece } from "./branches.ts";
import { leadsSomewhere, resolveImage, resolveLink } from "./links.ts";
import { hasMarkdown, isTooComplex, parseMarkdown } from "./markdown.ts";
import { numberedLists } from "./numbered-lists.ts";
import { warnOfUnreadMarkup } from "./unread-markup.ts";
import { lowerPlaceholder, type Placeholder } from "./placeholder.ts";

const BRACES = /\\.|\{[^{}]*\}|\{|\ufdd0/g;
const IF = /\{\s*if\s+[\p{L}[(]/iu;
const MARK = /^\{\s*(?:if|else|end)\b/i;
/** Stands on both sides of a masked `{if}`, `{else}` or `{end}`. Beside punctuation, Markdown closes `*Stop!*`. */
const EDGE = "\u2e41";
const EDGES = new RegExp(`${EDGE}(${MARKER}\\d+${MARKER})${EDGE}`, "g");

/** In `{if found}- A glove{end}`, Markdown sees the list only if the dash comes first. */
const MARK_BEFORE_ITEM = new RegExp(
  `^( *)(${EDGE}${MARKER}\\d+${MARKER}${EDGE})([-*+] |\\d+[.)] )`,
);

/** The index just past the passage that starts at `start`. An empty line ends one; a comment does not. */
export function passageEnd(lines: readonly Line[], start: number): number {
  let end = start + 1;
  while (lines[end]?.kind === lines[start]?.kind && lines[end]?.adjoins === lines[end - 1]) end++;
  return end;
}

class PassageReader {
  private readonly placeholders: Placeholder[] = [];
  private readonly context: Context;
  private readonly scope: Scope;
  private readonly lines: readonly Line[];
  private readonly branches: Branches;
  private readonly hasIf: boolean;
  private rows: Row[] = [];
  private tooDeep = false;

  constructor(context: Context, scope: Scope, lines: readonly Line[]) {
    this.context = context;
    this.scope = scope;
    this.lines = lines;
    this.branches = new Branches(context);
    this.hasIf = !context.isAmount({ value: "if" }) && lines.some(({ text }) => IF.test(text));
  }

  /** Null if the passage is past a limit. */
  read(): Prose | null {
    if (
      this.lines.reduce((sum, line) => sum + line.endColumn - line.column, 0) > LIMITS.passageLength
    )
      return null;
    this.rows = asMarkdown(
      this.lines.map((line) => ({
        text: normalised(this.maskPlaceholders(line), line.text),
        line,
      })),
      (address, isPicture, line) =>
        leadsSomewhere(this.context, this.verbatim(address), isPicture, line),
    );
    const text = this.rows.map((row) => row.text).join("\n");
    if (!hasMarkdown(text)) {
      const paragraphs = text.replace(/^[ \t\n]+|\n+$/g, "").split(/\n{2,}[ \t]*/);
      return this.branches.finish(
        paragraphs
          .filter(Boolean)
          .flatMap((words) =>
            this.branches.wrap(this.text(words), (children) => ({ kind: "paragraph", children })),
          ),
      );
    }
    if (isTooComplex(text)) return null;
    const pieces = this.convert(parseMarkdown(text), 0);
    return this.tooDeep ? null : this.branches.finish(pieces);
  }

  private maskPlaceholders(line: Line): string {
    const start = proseStart(line);
    const masked = line.text.slice(start).replace(BRACES, (typed, offset: number) => {
      if (!typed.startsWith("{")) return typed.replace(MARKER, "\ufffd");
      const index = this.placeholders.push({ line, offset: start + offset, typed }) - 1;
      const edge = this.hasIf && MARK.test(typed) ? EDGE : "";
      return `${edge}${MARKER}${index}${MARKER}${edge}`;
    });
    return this.hasIf && IF.test(line.text) ? masked.replace(MARK_BEFORE_ITEM, "$1$3$2") : masked;
  }

  private withoutEdges(words: string): string {
    return this.hasIf ? words.replace(EDGES, "$1") : words;
  }

  private text(words: string): Piece[] {
    const { context, scope, branches } = this;
    const flowed = unwrap(this.withoutEdges(words));
    if (this.placeholders.length === 0) return [flowed];
    return flowed.split(MARKER).flatMap((part, index) => {
      const placeholder = index % 2 === 1 && this.placeholders[Number(part)];
      if (!placeholder) return part || [];
      return branches.add(lowerPlaceholder(context, scope, placeholder, branches.isOpen()));
    });
  }

  /** In code and in URLs, braces are plain text. */
  private verbatim(words: string): string {
    const parts = this.withoutEdges(words).split(MARKER);
    return parts
      .map((part, index) =>
        index % 2 === 1 ? (this.placeholders[Number(part)]?.typed ?? "") : part,
      )
      .join("");
  }

  /** The rows that a node stands on. */
  private rowsOf({ position }: Nodes): Row[] {
    return this.rows.slice((position?.start.line ?? 1) - 1, position?.end.line);
  }

  private lineOf(node: Nodes): Line {
    return this.rowsOf(node)[0]?.line ?? (this.lines[0] as Line);
  }

  /** The number that was typed before an item of a list. */
  private numberOf(item: Nodes): number {
    const text = this.rowsOf(item)[0]?.text ?? "";
    return Number.parseInt(text.slice((item.position?.start.column ?? 1) - 1), 10);
  }

  private childrenOf(node: Nodes): Nodes[] {
    return ("children" in node ? node.children : []).flatMap((child): Nodes[] =>
      child.type === "list" && child.ordered
        ? numberedLists(child, (item) => this.numberOf(item))
        : [child],
    );
  }

  private urlSpan(node: Nodes, url: string): Span {
    const line = this.lineOf(node);
    const column = line.text.lastIndexOf(url) + 1;
    return column > 0 && url ? { ...spanOf(line), column, endColumn: column + url.length } : line;
  }

  private convert(node: Nodes, depth: number): Piece[] {
    // A list takes two levels for each that an author sees, and ends in a paragraph.
    this.tooDeep ||= depth > LIMITS.markdownDepth * 2 + 2;
    if (this.tooDeep) return [];
    const pieces = this.childrenOf(node).flatMap((child) => this.convert(child, depth + 1));
    const wrap = (make: (children: Prose) => ProseNode): Piece[] =>
      this.branches.wrap(pieces, make);
    switch (node.type) {
      case "text":
        warnOfUnreadMarkup(this.context, node.value, this.rowsOf(node));
        return this.text(node.value);
      case "table": {
        const align = node.align?.map((side) => (side === "left" ? null : (side ?? null))) ?? [];
        return wrap((children) => ({ kind: "table", align, children }));
      }
      case "tableRow":
        return wrap((children) => ({ kind: "row", children }));
      case "tableCell":
        return wrap((children) => ({ kind: "cell", children }));
      case "heading":
        if (pieces.length === 0) this.context.report("unread-drawing", this.lineOf(node));
        return wrap((children) => ({ kind: "heading", children }));
      case "paragraph":
      case "emphasis":
      case "strong":
        return wrap((children) => ({ kind: node.type, children }));
      case "blockquote":
        return wrap((children) => ({ kind: "quote", children }));
      case "list":
        return wrap((children) => ({
          kind: "list",
          start: node.ordered ? (node.start ?? 1) : null,
          children,
        }));
      case "listItem":
        return wrap((children) => ({ kind: "item", children }));
      case "break":
        return [{ kind: "break" }];
      case "thematicBreak":
        return [{ kind: "rule" }];
      case "inlineCode":
        return [{ kind: "code", text: this.verbatim(node.value) }];
      case "code": {
        if (node.value === "") this.context.report("unread-drawing", this.lineOf(node));
        const rows = this.verbatim(node.value).split("\n");
        const code = rows.flatMap((text): Prose => [{ kind: "break" }, { kind: "code", text }]);
        return [{ kind: "paragraph", children: code.slice(1) }];
      }
      case "link": {
        const url = this.verbatim(node.url);
        const path = resolveLink(this.context, url, this.urlSpan(node, url));
        return wrap((children) => ({
          kind: "link",
          url,
          ...(path !== null && { path }),
          children,
        }));
      }
      case "image": {
        const url = this.verbatim(node.url);
        const path = resolveImage(this.context, url, this.urlSpan(node, url));
        return [{ kind: "image", path, alt: this.verbatim(node.alt ?? "") }];
      }
      default:
        return pieces;
    }
  }
}

export function lowerPassage(context: Context, scope: Scope, lines: readonly Line[]): Passage {
  const first = lines[0] as Line;
  context.line = first;
  const prose = new PassageReader(context, scope, lines).read();
  if (prose === null) context.reporter.report("passage-too-large", first);
  return context.at(
    { kind: "text", aloud: first.kind === "aloud", prose: prose ?? [] },
    first,
    lines.at(-1),
  );
}

/** The passages that stand directly under a line, each with its first line. */
export function passagesUnder(context: Context, scope: Scope, parent: Line): [Passage, Line][] {
  const lines = parent.children.filter(isProse);
  const passages: [Passage, Line][] = [];
  for (let start = 0, end; start < lines.length; start = end) {
    end = passageEnd(lines, start);
    passages.push([lowerPassage(context, scope, lines.slice(start, end)), lines[start] ?? parent]);
  }
  context.line = parent;
  return passages;
}

/** The `>` text under a declaration, which the players may read. */
export function lowerDescription(context: Context, parent: Line, known: Partial<Scope>): Prose {
  return passagesUnder(context, newScope(known), parent).flatMap(([{ aloud, prose }, line]) => {
    if (!aloud) context.reportStructure("note-in-public", line);
    return aloud ? prose : [];
  });
}

/** The same for a declaration that may also have notes. */
export function lowerTextAndNotes(
  context: Context,
  parent: Line,
  known: Partial<Scope>,
): { prose: Prose; notes: Prose } {
  const passages = passagesUnder(context, newScope(known), parent);
  const textOf = (isAloud: boolean): Prose =>
    passages.flatMap(([{ aloud, prose }]) => (aloud === isAloud ? prose : []));
  return { prose: textOf(true), notes: textOf(false) };
}
