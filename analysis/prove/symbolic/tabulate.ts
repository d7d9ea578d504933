import { spend, type Budget } from "../budget.ts";
import type { Range, Reader, Variable } from "../model/graph.ts";

export interface Row<Result> {
  bounds: Map<Variable, Range>;
  result: Result;
}

const STEPS_PER_ROW = 20;

/** Runs a function once for each way in which its questions about the state can be answered. */
export function tabulate<Result>(compute: (read: Reader) => Result, budget: Budget): Row<Result>[] {
  const rows: Row<Result>[] = [];
  const path: boolean[] = [];
  let bounds = new Map<Variable, Range>();
  let depth = 0;
  const boundsOf = (variable: Variable): Range => bounds.get(variable) ?? [0, variable.top];
  const read: Reader = {
    atLeast(variable, value) {
      const [least, most] = boundsOf(variable);
      if (value <= least || value > most) return value <= least;
      const answer = (path[depth++] ??= false);
      bounds.set(variable, answer ? [value, most] : [least, value - 1]);
      return answer;
    },
    value(variable) {
      for (;;) {
        const [least, most] = boundsOf(variable);
        if (least === most) return least;
        read.atLeast(variable, Math.ceil((least + most) / 2));
      }
    },
  };
  for (;;) {
    spend(budget, STEPS_PER_ROW);
    rows.push({ bounds, result: compute(read) });
    while (path.at(-1) === true) path.pop();
    if (path.length === 0) return rows;
    path[path.length - 1] = true;
    bounds = new Map();
    depth = 0;
  }
}
