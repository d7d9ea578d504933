// A passage's markup as blocks. Its words go through the Markdown reader, with marks for the rest.
import type { Block, Branches } from "../../book/blocks.ts";
import { type Jump, OBJECT, type Run, type Text } from "../../book/text.ts";
import { readMarkdown } from "../markdown.ts";
import type { Macro, Markup } from "./markup.ts";
import type { Variables } from "./variables.ts";

const MARK = /\ufdd0(\d+)\ufdd1/;
const LOOKS = /^(nobr|textstyle|textcolou?r|colou?r|font|align|css|transition|t8n|bg|background)$/;
const QUOTED = String.raw`(?:"([^"]*)"|'([^']*)')`;
const NAMES = new RegExp(String.raw`^${QUOTED}(?:,?\s*${QUOTED})?$`);

/** The label and the passage that a macro names, as `"Label", "Passage"` or as a link. */
function namesIn(argument: string): { label: string; target?: string } | null {
  const [, shown, linked] = /^\[\[(?:(.*)(?:\||->))?(.*)\]\]$/.exec(argument) ?? [];
  if (linked) return { label: shown ?? linked, target: linked };
  const [found, a, b, c, d] = NAMES.exec(argument) ?? [];
  return found ? { label: a ?? b ?? "", target: c ?? d } : null;
}

const isBlank = (node: Markup): boolean => node.kind === "text" && !/[^\s\\]/.test(node.text);

function asMarkdown(text: string): string {
  return text
    .replace(/\\$|^[ \t]*[{}][ \t]*$/gm, "")
    .replace(/''(?=\S)([^\n]{1,500}?)''/g, "**$1**")
    .replace(/(?<![:/])\/\/(?=\S)([^\n]{1,500}?)(?<!:)\/\//g, "*$1*")
    .replace(/^!{1,6}(?![[!]) ?/gm, "#### ")
    .replace(/(?<=[^\n|])\n(?=[^\n])/g, "\n\n");
}

export class PassageReader {
  private readonly variables: Variables;
  private readonly blocks: Block[] = [];
  private words: string[] = [];
  /** What each mark in the words stands for. */
  private readonly marked: Run[] = [];
  /** Macros in the middle of a line, which wait for its end. */
  private waiting: Block[] = [];

  constructor(variables: Variables) {
    this.variables = variables;
  }

  private mark(run: Run): void {
    this.words.push(`\ufdd0${this.marked.push(run) - 1}\ufdd1`);
  }

  private addBraces(braces: string): void {
    this.mark({ text: OBJECT, braces });
  }

  private addLink(label: string, jump: Jump): void {
    this.mark({ text: label.replace(/\s+/g, " ") || jump.to, jump });
  }

  private addText(text: string): void {
    for (const [index, part] of text.split(/(\$[a-z]\w*)/i).entries()) {
      const braces = index % 2 === 1 && this.variables.printed(part);
      if (braces) this.addBraces(braces);
      else if (part) this.words.push(part);
      if (index % 2 === 1 && !braces)
        this.waiting.push(
          unread(part, "This variable is not a plain number or word. Say what to print."),
        );
    }
  }

  private unmarked(text: Text): Text {
    return text.flatMap((run) =>
      run.text.split(MARK).flatMap((part, index) => {
        if (index % 2 === 1) return { ...run, ...this.marked[Number(part)] };
        return part ? { ...run, text: part } : [];
      }),
    );
  }

  private flush(): void {
    const source = asMarkdown(this.words.join(""));
    for (const block of source.trim() ? readMarkdown(`\n${source}`) : []) {
      if (block.kind === "table")
        block.rows = block.rows.map((row) => row.map((cell) => this.unmarked(cell)));
      if (block.kind === "code" && block.lines.some((line) => MARK.test(line)))
        this.blocks.push({
          kind: "paragraph",
          text: this.unmarked([{ text: block.lines.join("\v") }]),
        });
      else
        this.blocks.push("text" in block ? { ...block, text: this.unmarked(block.text) } : block);
    }
    for (const block of this.waiting) this.blocks.push(block);
    [this.words, this.waiting] = [[], []];
  }

  private add(block: Block): void {
    this.flush();
    this.blocks.push(block);
  }

  /** An `if` with its `else` parts. Within a line, and with only words in it, it becomes braces. */
  private addBranches(chain: Macro[], next: Markup | undefined): void {
    const conditions = chain.map(({ name, argument }) => {
      const condition = this.variables.condition(argument.replace(/^if /, ""));
      if (name === "else" && !argument) return null;
      return (
        (name === "unless" && condition
          ? `not ${condition.includes(" ") ? `(${condition})` : condition}`
          : condition) ?? undefined
      );
    });
    if (conditions.includes(undefined)) {
      const wanted =
        "This condition is not a plain test. What it covers now always happens: put it under an `if`.";
      return chain.forEach((macro) => this.addUnread(macro, wanted));
    }
    const isInLine =
      /[^\s\\{][ \t]?$/.test(this.words.at(-1)?.slice(-2) ?? "") ||
      (next?.kind === "text" && /^[ \t]?[^\s\\}]/.test(next.text));
    const isWords = (node: Markup): boolean =>
      node.kind === "text" && /^[^\n*_/$[]{0,400}$/.test(node.text);
    if (isInLine && chain.every(({ body }) => body.every(isWords))) {
      chain.forEach(({ body }, index) => {
        const condition = conditions[index];
        this.addBraces(condition ? `{${index > 0 ? "else " : ""}if ${condition}}` : "{else}");
        this.addAll(body);
      });
      this.addBraces("{end}");
      this.waiting.push({
        kind: "macro",
        source: chain.map(({ source }) => source).join(" "),
        lines: [],
      });
      return;
    }
    const branches: Branches["branches"] = chain.map(({ source, body }, index) => ({
      source,
      condition: conditions[index] ?? null,
      blocks: new PassageReader(this.variables).read(body),
    }));
    this.add({ kind: "branches", branches });
  }

  private addUnread({ source, body }: Macro, wanted: string): void {
    this.add(unread(source, wanted));
    this.addAll(body);
    this.flush();
  }

  /** A link that is a macro, and holds nothing but settings and a jump. */
  private addMacroLink({ name, argument, body, source }: Macro): boolean {
    const names = namesIn(argument);
    let to = names?.target ?? (name === "linkgoto" ? names?.label : undefined);
    const sets: string[] = [];
    const sources = [source];
    for (const node of body.filter((one) => !isBlank(one))) {
      if (node.kind !== "macro") return false;
      const lines = node.name === "set" ? this.variables.statements(node.argument) : null;
      if (node.name === "goto") to = namesIn(node.argument)?.label;
      else if (lines) sets.push(...lines);
      else return false;
      sources.push(node.source);
    }
    if (!names || to === undefined) return false;
    this.addLink(names.label, { to, sets });
    this.waiting.push({ kind: "macro", source: sources.join(" "), lines: [] });
    return true;
  }

  private addMacro(macro: Macro): void {
    const { name, argument, source, body } = macro;
    const lines = /^(set|put)$/.test(name) && this.variables.statements(argument);
    const printed = /^(print|=)$/.test(name) && this.variables.printed(argument);
    const names = name === "goto" && namesIn(argument);
    if (name === "comment") this.waiting.push({ kind: "macro", source, lines: [] });
    else if (lines) this.add({ kind: "macro", source, lines });
    else if (printed) this.addBraces(printed);
    else if (names)
      this.add({ kind: "macro", source, lines: [], goTo: names.target ?? names.label });
    else if (/^(link|button)/.test(name) && this.addMacroLink(macro)) return;
    else if (LOOKS.test(name) || name === "silently") this.addAll(body);
    else
      this.addUnread(macro, "This macro was not carried over. Write what it does, or remove it.");
  }

  private addAll(nodes: Markup[]): void {
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at] as Markup;
      if (node.kind === "text") this.addText(node.text);
      else if (node.kind === "link") {
        const sets = node.setter ? this.variables.statements(node.setter) : [];
        if (/^https?:/.test(node.target)) this.mark({ text: node.label, url: node.target });
        else this.addLink(node.label, { to: node.target, sets: sets ?? [] });
        if (!sets)
          this.waiting.push(
            unread(node.setter, "The link also set this. Write it under its option."),
          );
      } else if (node.name === "if" || node.name === "unless") {
        const chain = [node];
        while (chain.at(-1)?.name !== "else" || chain.at(-1)?.argument) {
          const next = at + (nodes[at + 1] && isBlank(nodes[at + 1] as Markup) ? 2 : 1);
          const other = nodes[next];
          if (other?.kind !== "macro" || !/^else(if)?$/.test(other.name)) break;
          chain.push(other);
          at = next;
        }
        this.addBranches(chain, nodes[at + 1]);
      } else this.addMacro(node);
    }
  }

  read(nodes: Markup[]): Block[] {
    this.addAll(nodes);
    this.flush();
    return this.blocks;
  }
}

export function unread(source: string, wanted: string): Block {
  return { kind: "macro", source, lines: [], wanted };
}
