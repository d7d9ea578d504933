import type { Adventure } from "../../ir/adventure.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Formula } from "../../ir/formula.ts";
import type { Statement } from "../../ir/statement.ts";
import type { Warn } from "./lint.ts";

type Comparison = Extract<Condition, { kind: "compare" }>;

/** The counter that a comparison asks about, and the value that it must reach for the answer to change. */
function demandOf({ operator, left, right }: Comparison): [Formula, number] | null {
  if (typeof right === "number") return [left, right + +(operator === ">" || operator === "<=")];
  if (typeof left === "number") return [right, left + +(operator === "<" || operator === ">=")];
  return null;
}

/** A counter stops at its maximum, and one that was never given a maximum has one too. */
export function lintCounters(adventure: Adventure, warn: Warn): void {
  const maxima = new Map(adventure.counters.map(({ id, max }) => [id, max]));
  const check = (node: object, id: string, value: number): void => {
    const max = maxima.get(id) ?? Infinity;
    if (value > max) warn("counter-too-low", node, id, max, value);
  };
  const visit = (data: unknown): void => {
    if (typeof data !== "object" || data === null) return;
    const node = data as Statement | Condition;
    if (node.kind === "compare") {
      const [reading, value] = demandOf(node) ?? [0, 0];
      if (typeof reading !== "number" && reading.kind === "counter")
        check(node, reading.counter, value);
    } else if ("change" in node) {
      if (node.change === "set" && typeof node.amount === "number")
        check(node, node.counter, node.amount);
    } else if (node.kind !== "text") for (const inner of Object.values(data)) visit(inner);
  };
  if (maxima.size > 0) visit({ ...adventure, playtests: [] });
}
