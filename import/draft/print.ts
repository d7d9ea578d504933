// The draft's text, laid out as `tableread fmt` would.
import { TODO_MARK } from "../../compiler/todo.ts";
import type { Node, Statement } from "./nodes.ts";
import type { Pictures } from "./pictures.ts";
import { fits, type Passage, ProsePrinter, wrap } from "./prose.ts";

export interface PrintedFile {
  lines: string[];
  /** For each line, the node to blame if it has an error, and the list that holds that node. */
  owners: ({ node: Node; siblings: Node[] } | undefined)[];
}

type Owner = PrintedFile["owners"][number];

const INDENT = "  ";
const LONGEST_LIST = 40;

const oneLine = (words: string): string => words.replace(/[\s\p{Cc}\ufffc]+/gu, " ").trim();

class Printer implements PrintedFile {
  readonly lines: string[] = [];
  readonly owners: Owner[] = [];
  private readonly pictures: Pictures;

  constructor(pictures: Pictures) {
    this.pictures = pictures;
  }

  private add(depth: number, line: string, owner?: Owner): void {
    this.lines.push(line && INDENT.repeat(depth) + line.trimEnd());
    this.owners.push(owner);
  }

  private addTodo(depth: number, wanted: string): void {
    this.add(depth, `// ${TODO_MARK} ${oneLine(wanted)}`);
  }

  private addStatement(node: Statement, depth: number, owner: Owner): void {
    this.add(depth, node.line, owner);
    this.addBlock(node.body, depth + 1, owner);
  }

  /** An empty line parts two passages, unless they are items of one list. */
  addBlock(nodes: Node[], depth: number, parent?: Owner): void {
    let open: { rows: Passage; isAloud: boolean; isList: boolean } | undefined;
    const part = (): void => {
      if (open) this.add(0, "");
      open = undefined;
    };
    for (const [index, node] of nodes.entries()) {
      const isPart = node.kind === "statement" && node.role === "part";
      const owner = isPart ? parent : { node, siblings: nodes };
      const before = nodes[index - 1];
      if (depth === 0 && before?.kind === "statement") this.add(0, "");
      if (node.kind === "statement") {
        this.addStatement(node, depth, owner);
        open = undefined;
      } else if (node.kind !== "text") {
        part();
        if (node.kind === "todo") this.addTodo(depth, node.wanted);
        else for (const row of wrap(oneLine(node.words))) this.add(depth, `// ${harmless(row)}`);
      } else {
        const printer = new ProsePrinter(this.pictures);
        const passages = printer.passages(node.prose);
        if (printer.wanted.size > 0) part();
        for (const wanted of printer.wanted) this.addTodo(depth, wanted);
        const { isAloud } = node;
        const isList = node.prose.kind === "paragraph" && !!node.prose.item;
        for (const passage of passages) {
          const joined =
            isList && open?.isList && open.isAloud === isAloud ? [...open.rows, ...passage] : [];
          const joins = joined.length > 0 && joined.length <= LONGEST_LIST && fits(joined);
          if (!joins) part();
          for (const row of passage) this.add(depth, `${isAloud ? ">" : "!"} ${row}`, owner);
          open = { rows: joins ? joined : passage, isAloud, isList };
        }
      }
    }
  }
}

/** The book's words must not be taken for a comment that `check` acts on. */
function harmless(row: string): string {
  return /^ignore\b/i.test(row) || row.startsWith(TODO_MARK) ? `… ${row}` : row;
}

export function print(nodes: Node[], pictures: Pictures): PrintedFile {
  const printer = new Printer(pictures);
  printer.addBlock(nodes, 0);
  return printer;
}
