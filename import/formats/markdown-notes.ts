// What Markdown has beside its text: footnotes, and Obsidian's private comments.
import { type Block, footnoteMark } from "../book/blocks.ts";

const FENCE = /^[ >]{0,8}(`{3,}(?=[^`]*$)|~{3,})/;
const DEFINITION = /^ {0,3}\[\^([^\s[\]]{1,100})\]:(.*)/;
const CITATION =
  /`[^`]{1,300}`| ?\[\^([^\s[\]]{1,100})\]| ?(?<!\[)\^\[((?:[^[\]]|\[[^[\]]{0,200}\]){1,1000})\]/g;
const STARTS_BLOCK = /^\s*(?:$|[#>|]|[-+*] |\d+[.)] |```|~~~|\[\^)/;

/** Given the lines in order, says of each whether it is fenced code or one of its fences. */
export function codeTracker(): (line: string) => boolean {
  let fence = "";
  return (line) => {
    const found = FENCE.exec(line)?.[1];
    const isCode = !!(fence || found);
    if (found?.startsWith(fence)) fence = fence ? "" : found;
    return isCode;
  };
}

function takeDefinitions(lines: string[]): { kept: string[]; defined: Map<string, string[]> } {
  const isCode = codeTracker();
  const defined = new Map<string, string[]>();
  let open: string[] | undefined;
  const kept = lines.filter((line, index) => {
    const isText = !isCode(line);
    const [, label, words = ""] = (isText && DEFINITION.exec(line)) || [];
    if (label && !defined.has(label)) {
      defined.set(label, (open = [words.trim()]));
      return false;
    }
    const isIndented = /^( {4}|\t)/.test(line.trim() ? line : (lines[index + 1] ?? ""));
    if (!isText || (!isIndented && STARTS_BLOCK.test(line))) open = undefined;
    open?.push(line.trim());
    return !open;
  });
  return { kept, defined };
}

/** The text with a mark for each citation, and the footnotes in the order of their numbers. */
export function takeFootnotes(source: string): { text: string; footnotes: string[] } {
  if (!/\[\^|\^\[/.test(source)) return { text: source, footnotes: [] };
  const { kept, defined } = takeDefinitions(source.split("\n"));
  const footnotes: string[] = [];
  const numbers = new Map<string, number>();
  const numberFor = (label: string): number => {
    const number = numbers.get(label) ?? footnotes.push(defined.get(label)?.join("\n") ?? "");
    numbers.set(label, number);
    return number;
  };
  const marked = (whole: string, label?: string, inline?: string): string => {
    if (inline) return footnoteMark(footnotes.push(inline));
    return label && defined.has(label) ? footnoteMark(numberFor(label)) : whole;
  };
  const isCode = codeTracker();
  const text = kept.map((line) => (isCode(line) ? line : line.replace(CITATION, marked)));
  for (const label of defined.keys()) numberFor(label);
  return { text: text.join("\n"), footnotes };
}

/** Takes `%%comments%%`, which may have several lines, out of the lines that it is given in order. */
export class Remarks {
  private readonly closed: Block[] = [];
  private open: string | undefined;
  /** How many `%%` are still to come. The last cannot open a comment. */
  private left: number;

  constructor(source: string) {
    this.left = source.split("%%").length - 1;
  }

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  get areWaiting(): boolean {
    return this.closed.length > 0;
  }

  private close(): void {
    const source = this.open?.trim();
    if (source) this.closed.push({ kind: "macro", source, lines: [], isRemark: true });
    this.open = undefined;
  }

  /** Null if the line is nothing but a comment. */
  strip(line: string): string | null {
    if (!this.isOpen && !line.includes("%%")) return line;
    let seen = "";
    for (const part of line.split(this.isOpen ? /(%%)/ : /(`[^`]{1,300}`|%%)/)) {
      this.left -= part.split("%%").length - 1;
      if (part === "%%" && this.isOpen) this.close();
      else if (part === "%%" && this.left > 0) this.open = "";
      else if (this.isOpen) this.open += `${part} `;
      else seen = (/^[.,;]/.test(part) ? seen.trimEnd() : seen) + part;
    }
    return seen.trim() ? seen.trim() : null;
  }

  /** The comments since the last call. At the end of the book, one that is open counts too. */
  take(): Block[] {
    this.close();
    return this.closed.splice(0);
  }
}
