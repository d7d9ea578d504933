// A book as every format is read into it.
import { plain, type Text } from "./text.ts";

interface Placed {
  /** The same object for all that stands in one box or quotation. An aside is for the narrator. */
  box?: { isAside: boolean };
  /** What links call this place. */
  anchors?: string[];
}

export interface Heading extends Placed {
  kind: "heading";
  /** 0 for the book's title. */
  depth: number;
  text: Text;
  /** It starts no scene. */
  isMinor?: boolean;
  /** It starts a section of a gamebook, which never reads on into the next. */
  standsAlone?: boolean;
}

export interface Paragraph extends Placed {
  kind: "paragraph";
  text: Text;
  item?: { marker: string; depth: number };
  /** It was cut from the paragraph before it. */
  continues?: boolean;
  /** The book marks it as text to read aloud. */
  isMarked?: boolean;
  /** The dice that it names are those of the table after it. */
  asksForTable?: boolean;
}

export interface Table extends Placed {
  kind: "table";
  rows: Text[][];
}

export interface Code extends Placed {
  kind: "code";
  lines: string[];
}

/** What can be printed as a passage. */
export type Prose = Heading | Paragraph | Table | Code;

/** Words that are kept as a comment, such as a Twine macro, with what was made of them. */
interface Macro extends Placed {
  kind: "macro";
  source: string;
  lines: string[];
  goTo?: string;
  wanted?: string;
  /** It is the author's private comment. */
  isRemark?: boolean;
}

/** Twine's if and else. The last branch may have no condition. */
export interface Branches extends Placed {
  kind: "branches";
  branches: { source: string; condition: string | null; blocks: Block[] }[];
}

export type Block = Prose | Macro | Branches;

/** A heading or a Twine passage, with what stands under it. */
export interface Section<Content = Block> {
  title: string;
  depth: number;
  anchors: string[];
  blocks: Content[];
}

/** A Twine story comes in passages, the start first, and has variables. */
export interface Story {
  title: string;
  passages: Section[];
  /** Passages that play never enters, such as a sidebar. */
  extras: Section[];
  declarations: { line: string; body: string[]; wanted?: string }[];
}

export type Book = ({ blocks: Block[] } | { story: Story }) & {
  /** The pictures that the file holds, by address. */
  pictures?: Map<string, Uint8Array>;
  /** In the order of their numbers, from 1. */
  footnotes?: Block[][];
};

/** What stands in the text where a footnote is cited. A bare [1] would look like a target. */
export const footnoteMark = (number: number): string => ` (note ${number})`;
export const FOOTNOTE_MARK = /\(note (\d+)\)/;

export function paragraphOf(words: string): Paragraph {
  return { kind: "paragraph", text: [{ text: words }] };
}

export function wordsOf(block: Prose): string {
  if (block.kind === "code") return block.lines.join(" ");
  return block.kind === "table" ? block.rows.flat().map(plain).join(" ") : plain(block.text);
}

/** An item's number with a space after it, or "". A comment that takes an item's place keeps it. */
export function numberOfItem(block: Prose): string {
  const marker = block.kind === "paragraph" && block.item?.marker;
  return marker && marker !== "-" ? `${marker} ` : "";
}

/** The words as the book has them. */
export function sourceOf(block: Prose): string {
  return numberOfItem(block) + wordsOf(block);
}
