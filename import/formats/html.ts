// HTML to blocks. Markdown and Word files come this way too.
import type { Element, Nodes, Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import type { Block, Paragraph } from "../book/blocks.ts";
import { BREAK, OBJECT, type Run, STRUCK, type Text, trim } from "../book/text.ts";
import { BOOK_LIMITS } from "../limits.ts";
import { tooDeep } from "../refusal.ts";

const UNSEEN = /^(script|style|head|template)$/;
const BLOCK =
  /^(p|div|section|article|header|footer|main|nav|aside|blockquote|center|figure|figcaption|details|summary|dl|dt|dd|ul|ol|li|hr|h[1-6]|table|caption|tr|td|th|pre)$/;
const NEEDS_NO_END = /^(br|hr|img|p|li|dt|dd|tr|td|th|meta|link|input|col|option|wbr|source)$/i;
const BOX_CLASS = /descriptive|read-?aloud|box|quote/i;
const ASIDE_CLASS = /note|monster|sidebar|aside/i;
const CONTROLS = /[^\P{Cc}\n\t\v]|[\ufffc\ufdd2-\ufdef]/gu;

type Style = Omit<Run, "text">;

/** The parser's time grows with the square of the depth, so that is looked at first. */
export function parseHtml(html: string): Root {
  let depth = 0;
  for (const [, slash, name = ""] of html.matchAll(/<(\/?)([a-z][a-z\d-]*)/gi)) {
    if (!NEEDS_NO_END.test(name)) depth = Math.max(0, depth + (slash ? -1 : 1));
    if (depth > BOOK_LIMITS.depth) throw tooDeep();
  }
  return fromHtml(html, { fragment: true });
}

export function textIn(node: Nodes): string {
  if (node.type === "text") return node.value;
  return "children" in node ? node.children.map(textIn).join("") : "";
}

/** The outermost elements with such a name. */
export function elementsIn(node: Root | Element, name: RegExp): Element[] {
  return node.children.flatMap((child) => {
    if (child.type !== "element") return [];
    return name.test(child.tagName) ? [child] : elementsIn(child, name);
  });
}

export function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function styleOf({ tagName, properties }: Element, outer: Style): Style {
  if (tagName === "b" || tagName === "strong") return { ...outer, bold: true };
  if (tagName === "i" || tagName === "em") return { ...outer, italic: true };
  if (tagName === "code") return { ...outer, code: true };
  if (tagName !== "a" || !properties.href) return outer;
  const address = String(properties.href);
  if (/^(https?|mailto):/i.test(address)) return { ...outer, url: address };
  return { ...outer, jump: { to: unescaped(address) } };
}

class HtmlReader {
  readonly blocks: Block[] = [];
  private text: Text = [];
  private anchors: string[] = [];
  private box: Block["box"];
  private item: Paragraph["item"];
  private lists: { next: number | null }[] = [];
  /** In a heading or a cell, blocks only break the line. */
  private isInline = false;

  private addWords(words: string, style: Style): void {
    // An em space is the indentation of a list's item, from the Markdown reader.
    let text = words.replace(CONTROLS, "").replace(/[^\S\u2003]{2,}|[^\S \u00a0\u2003]/g, (gap) => {
      if (gap.includes(BREAK)) return BREAK;
      return gap.includes("\n") ? "\n" : " ";
    });
    const last = this.text.at(-1);
    if (last && /[^\S\u2003]/.test(last.text.slice(-1)) && /^[^\S\u2003]/.test(text)) {
      if (/^[\n\v]/.test(text) && !last.text.endsWith(BREAK))
        last.text = last.text.slice(0, -1) + text.charAt(0);
      text = text.slice(1);
    }
    if (text) this.text.push({ ...style, text });
  }

  private add(block: Block): void {
    this.blocks.push({ ...block, box: this.box, anchors: this.anchors });
    this.anchors = [];
  }

  endParagraph(): void {
    if (this.isInline) return this.addWords(BREAK, {});
    const text = this.text;
    this.text = [];
    if (trim(text).length === 0) return;
    this.add({ kind: "paragraph", text, item: this.item });
    this.item = undefined;
  }

  private inline(element: Element, style: Style): Text {
    this.isInline = true;
    for (const child of element.children) this.read(child, style);
    const text = trim(this.text);
    [this.text, this.isInline] = [[], false];
    return text;
  }

  private readTable(table: Element, style: Style): void {
    const rows = elementsIn(table, /^(tr|caption)$/).map((row) =>
      row.tagName === "tr" ? elementsIn(row, /^t[dh]$/) : [row],
    );
    if (rows.every((cells) => cells.length < 2)) return this.readBox(rows.flat(), false, style);
    const texts = rows.map((cells) => cells.map((cell) => this.inline(cell, style)));
    this.add({ kind: "table", rows: texts.filter((cells) => cells.some((cell) => cell.length)) });
  }

  private readBox(children: Nodes[], isAside: boolean, style: Style): void {
    const outer = this.box;
    this.box = outer?.isAside ? outer : { isAside };
    for (const child of children) this.read(child, style);
    this.endParagraph();
    this.box = outer;
  }

  private readBlock(element: Element, style: Style): void {
    const { tagName, properties, children } = element;
    const classes = String(properties.className ?? "");
    if (/^h\d$/.test(tagName)) {
      const text = this.inline(element, style);
      const depth = classes === "title" ? 0 : Number(tagName[1]);
      if (text.length > 0) this.add({ kind: "heading", depth, text });
    } else if (tagName === "pre") {
      const lines = textIn(element)
        .replace(CONTROLS, "")
        .trimEnd()
        .split(/[\n\v]/);
      this.add({ kind: "code", lines });
    } else if (tagName === "table") this.readTable(element, style);
    else if (tagName === "aside" || ASIDE_CLASS.test(classes)) this.readBox(children, true, style);
    else if (tagName === "blockquote" || BOX_CLASS.test(classes))
      this.readBox(children, false, style);
    else {
      const list = this.lists.at(-1);
      const isList = tagName === "ul" || tagName === "ol";
      if (tagName === "li" && list) {
        const marker = list.next === null ? "-" : `${list.next++}.`;
        this.item = { marker, depth: this.lists.length - 1 };
      }
      if (isList)
        this.lists.push({ next: tagName === "ol" ? Number(properties.start) || 1 : null });
      for (const child of children) this.read(child, style);
      if (isList) this.lists.pop();
    }
  }

  read(node: Nodes, outer: Style): void {
    if (node.type === "text") return this.addWords(node.value, outer);
    if (node.type === "root") return node.children.forEach((child) => this.read(child, outer));
    if (node.type !== "element" || UNSEEN.test(node.tagName)) return;
    const { tagName, properties } = node;
    const isBlock = BLOCK.test(tagName);
    if (isBlock) this.endParagraph();
    const anchor = properties.id ?? properties.name;
    if (anchor) this.anchors.push(String(anchor));
    if (tagName === "br") this.addWords(BREAK, {});
    else if (tagName === "img") {
      const picture = { address: String(properties.src ?? ""), alt: String(properties.alt ?? "") };
      this.text.push({ text: OBJECT, picture });
    } else if (isBlock && !this.isInline) this.readBlock(node, outer);
    else {
      const style = styleOf(node, outer);
      const strike = tagName === "s" || tagName === "del" ? STRUCK : "";
      this.addWords(strike, style);
      for (const child of node.children) this.read(child, style);
      this.addWords(strike, style);
    }
    if (isBlock) this.endParagraph();
  }
}

export function readHtml(html: string): Block[] {
  const reader = new HtmlReader();
  reader.read(parseHtml(html), {});
  reader.endParagraph();
  return reader.blocks;
}
