import type { Table } from "../book/blocks.ts";
import { hasWords, plain } from "../book/text.ts";
import { pattern } from "../wording/amounts.ts";
import { FIELD_NAME } from "../wording/stats.ts";

const IS_FIELD = pattern`^${FIELD_NAME}\.?(?: \(.*\))?:?$`;

/** A table of stats as lines of words: one for each opponent. */
export function linesOfTable({ rows }: Table): string[] {
  const cells = rows.map((row) => row.map(plain));
  const [head = [], ...body] = cells;
  const count = (names: (string | undefined)[]): number =>
    names.filter((name) => IS_FIELD.test(name ?? "")).length;
  const say = (name = "", value = ""): string => {
    if (!hasWords(value)) return "";
    return IS_FIELD.test(name) || /^(vs|versus|against)/i.test(name) ? `${name} ${value}` : value;
  };
  const joined = (parts: string[]): string => parts.filter(Boolean).join(", ");
  if (count(head) >= 2 && body.length > 0 && count(cells.map(([first]) => first)) < 2)
    return body.map((row) => joined(row.map((value, index) => say(head[index], value))));
  if (count(cells.map(([first]) => first)) < 2) return [joined(cells.flat())];
  const width = Math.min(Math.max(...cells.map((row) => row.length)), 12);
  const isNamed = (column: number): boolean =>
    !/^(value|stat|score|rating)s?$/i.test(head[column] ?? "");
  return Array.from({ length: width - 1 }, (_, index) =>
    joined(
      cells.map((row, at) => {
        if (at > 0 || IS_FIELD.test(row[0] ?? ""))
          return say(row[0], row[index + 1]) && `${row[0]} ${row[index + 1]}`;
        return isNamed(index + 1) ? row[index + 1] || (row[0] ?? "") : "";
      }),
    ),
  );
}
