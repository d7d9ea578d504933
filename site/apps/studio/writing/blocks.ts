// A script's blocks, read from its indents alone. This runs on the page, so it does not parse.

export interface BlockLine {
  index: number;
  indent: number;
  /** The first word in lower case, or the mark of a line of prose. */
  word: string;
}

/** Null for a blank line or a comment. */
export function blockLine(lines: readonly string[], index: number): BlockLine | null {
  const [, indent, word] = /^(\s*)([>!]|[^\s/][^\s:]*)/.exec(lines[index] ?? "") ?? [];
  return word ? { index, indent: indent?.length ?? 0, word: word.toLowerCase() } : null;
}

/** The line at or before `index`, and then each that it stands under, out to the margin. */
export function ancestry(lines: readonly string[], index: number): BlockLine[] {
  const found: BlockLine[] = [];
  for (let at = index; at >= 0 && found.at(-1)?.indent !== 0; at--) {
    const line = blockLine(lines, at);
    if (line && line.indent < (found.at(-1)?.indent ?? Infinity)) found.push(line);
  }
  return found;
}

/** Every line that is indented under this one. */
export function linesUnder(lines: readonly string[], { index, indent }: BlockLine): BlockLine[] {
  const found: BlockLine[] = [];
  for (let at = index + 1; at < lines.length; at++) {
    const line = blockLine(lines, at);
    if (line && line.indent <= indent) break;
    if (line) found.push(line);
  }
  return found;
}
