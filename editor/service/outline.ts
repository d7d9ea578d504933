import { type Span, spanOf } from "../../diagnostics/diagnostic.ts";
import { parse } from "../../grammar/parse.ts";
import type { Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";

export interface Heading {
  /** The id, or else the title. */
  name: string;
  /** The words before the name, such as `narrator action`. */
  keyword: string;
  title: string | null;
  /** The line with its block. */
  span: Span;
  nameSpan: Span;
  children: Heading[];
}

function lastLineOf(line: Line): Line {
  const last = line.children.at(-1);
  return last ? lastLineOf(last) : line;
}

/** A declaration; or, further in, a block with an id or a title. */
function headingOf(line: Line, children: Heading[]): Heading | null {
  const { syntax, tokens, parent, form } = line;
  if (!syntax || syntax.kind === "use" || syntax.kind === "use-standard") return null;
  const text = tokens.find(({ terminal }) => terminal === "TEXT");
  let id: Token | undefined = "heading" in syntax ? syntax.heading.name : undefined;
  if (parent === null && tokens[1] !== text) id ??= tokens[1];
  const named = id?.image ? id : text;
  if (parent !== null && !(form?.opens && named)) return null;
  const words = tokens.filter(({ column }) => column < (named?.column ?? Infinity));
  const keyword = words.map(({ value }) => value).join(" ");
  const typed = named === text ? text?.value : named?.image;
  return {
    name: (named?.terminal === "NUMBER" ? `${keyword} ${typed}` : typed) || keyword || "?",
    keyword,
    title: named === text ? null : (text?.value ?? null),
    span: spanOf(line, lastLineOf(line)),
    nameSpan: spanOf(named ?? line),
    children,
  };
}

function headingsOf(lines: readonly Line[]): Heading[] {
  return lines.flatMap((line) => {
    const children = headingsOf(line.children);
    return headingOf(line, children) ?? children;
  });
}

export function outline(file: string, text: string): Heading[] {
  return headingsOf(parse(file, text).roots);
}
