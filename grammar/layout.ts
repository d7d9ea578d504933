import type { Line } from "./tree.ts";

/** Where indentation alone puts a line. */
export interface Place {
  line: Line;
  /** The nearest line above that is indented less. */
  above: Place | null;
  /** The indentation of the lines that it stands among, if its own differs. */
  outOfLine: string | null;
  below: Place[];
}

function spaces(line: Line): string {
  return /^[ \t]*$/.test(line.indent)
    ? line.indent
    : line.indent.replace(/[\u200b\u200e\u200f\ufeff]/g, "").replace(/[^\t]/g, " ");
}

/** The indentation that most siblings have. In a tie the shallowest wins, then the first. */
function usualIndent(indents: string[]): string {
  const counts = new Map<string, number>();
  for (const indent of indents) counts.set(indent, (counts.get(indent) ?? 0) + 1);
  const [best] = [...counts].sort(([a, m], [b, n]) => n - m || (a.length % 2) - (b.length % 2));
  return best?.[0] ?? "";
}

function markOutOfLine(siblings: Place[]): void {
  if (siblings.length < 2) return;
  const indents = siblings.map(({ line }) => spaces(line));
  if (indents.every((indent) => indent === indents[0])) return;
  const usual = usualIndent(indents);
  siblings.forEach((place, index) => {
    if (indents[index] !== usual) place.outOfLine = usual;
  });
}

/** The indentation pass. It knows nothing of what the lines say. */
export function layOut(lines: readonly Line[]): Place[] {
  const places: Place[] = [];
  const top: Place[] = [];
  const open: { place: Place; indent: string }[] = [];
  for (const line of lines) {
    if (line.kind === "blank" || line.kind === "comment") continue;
    const indent = spaces(line);
    let outer = open.at(-1);
    while (outer && !(indent.length > outer.indent.length && indent.startsWith(outer.indent))) {
      open.pop();
      outer = open.at(-1);
    }
    const place: Place = { line, above: outer?.place ?? null, outOfLine: null, below: [] };
    (outer?.place.below ?? top).push(place);
    places.push(place);
    open.push({ place, indent });
  }
  markOutOfLine(top);
  for (const { below } of places) markOutOfLine(below);
  return places;
}
