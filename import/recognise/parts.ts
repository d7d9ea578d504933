// What the blocks of a book become once several of them have been read as one thing.
import type { Block, Branches, Paragraph, Prose } from "../book/blocks.ts";
import type { Statement } from "../draft/nodes.ts";

export interface Opponent {
  id: string;
  name: string;
  count: string | null;
  skills: string[];
  declaration: Statement;
}

export interface StatBlock {
  kind: "stat block";
  opponent: Opponent;
  /** What else the block says, for the narrator. */
  notes: Prose[];
  wanted?: string;
}

export interface DieTable {
  kind: "die table";
  dice: string;
  /** The sentence that asks for the roll, or "". */
  request: string;
  header: string;
  rows: { range: string; source: string; paragraphs: Paragraph[] }[];
}

export type Part = Exclude<Block, Branches> | Branches | StatBlock | DieTable;
