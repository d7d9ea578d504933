import type { Line } from "./tree.ts";

/** For the line at an index, its sound twin in the file as it was before an edit. */
export type Twins = (index: number) => Line | undefined;

/** Lines are twins if they stand before the first line that has changed, or after the last. */
export function twinsOf(texts: readonly string[], earlier: readonly Line[]): Twins {
  const shift = earlier.length - texts.length;
  const most = Math.min(earlier.length, texts.length);
  let head = 0;
  while (head < most && earlier[head]?.text === texts[head]) head++;
  let tail = texts.length;
  while (texts.length - tail < most - head && earlier[tail - 1 + shift]?.text === texts[tail - 1])
    tail--;
  return (index) => {
    const twin = index < head ? earlier[index] : index >= tail ? earlier[index + shift] : undefined;
    return twin?.faulty === false ? twin : undefined;
  };
}

/** Moves a twin's tokens to the line. What the twin says points at them, and so moves too. */
export function takeTokens(line: Line, { tokens, comment, endColumn }: Line): void {
  for (const token of tokens) token.line = token.endLine = line.line;
  line.tokens = tokens;
  line.comment = comment;
  line.endColumn = endColumn;
}
