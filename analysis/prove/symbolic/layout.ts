import type { Budget } from "../budget.ts";
import type { Model, Node, Reader, Variable } from "../model/graph.ts";
import type { Field } from "./diagrams.ts";
import { tabulate, type Row } from "./tabulate.ts";

/** A variable that some edge depends on, and the first and last component in which it matters. */
export interface Slot extends Field {
  variable: Variable;
  birth: number;
  death: number;
}

export type Tables = <Result>(compute: (read: Reader) => Result) => Row<Result>[];

export function cachedTables(budget: Budget): Tables {
  const tables = new Map<object, Row<unknown>[]>();
  return <Result>(compute: (read: Reader) => Result) =>
    remembered(tables, compute, () => tabulate(compute, budget)) as Row<Result>[];
}

export function remembered<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Gives levels to the variables that matter. The rest, and every change to them, are left out. */
export function layOut(
  model: Model,
  components: readonly Node[][],
  tables: Tables,
): Map<Variable, Slot> {
  const slots = new Map<Variable, Slot>();
  const writers = new Map<Variable, [Node, number][]>();
  const supports = new Map<object, Set<Variable>>();
  const touch = (variable: Variable, birth: number, death: number): void => {
    const slot = remembered(slots, variable, () => ({ variable, birth, death, start: 0, end: 0 }));
    slot.birth = Math.min(slot.birth, birth);
    slot.death = Math.max(slot.death, death);
  };
  const noteReads = (compute: (read: Reader) => unknown, position: number): void => {
    const support = (): Set<Variable> =>
      new Set(tables(compute).flatMap(({ bounds }) => [...bounds.keys()]));
    for (const variable of remembered(supports, compute, support))
      touch(variable, position, position);
  };

  for (const variable of [model.size, model.mode]) touch(variable, 0, components.length);
  components.forEach((component, position) => {
    for (const node of component) {
      if (node.sets) remembered(writers, node.sets.variable, () => []).push([node, position]);
      for (const { test } of node.edges) if (test) noteReads(test, position);
    }
  });
  // A map's iterator also visits what is added on the way.
  for (const variable of slots.keys()) {
    for (const [{ sets }, position] of writers.get(variable) ?? []) {
      touch(variable, position, 0);
      if (sets) noteReads(sets.to, position);
    }
  }

  const made = new Map(model.variables.map((variable, index) => [variable, index]));
  // What much else goes with comes first, and what a combat changes before what it does not.
  const rank = ({ variable, birth }: Slot): number => {
    if (variable === model.size) return -3;
    if (variable === model.mode) return 0;
    if (model.bulky.includes(variable)) return components.length;
    return variable.local ? -1 : variable.leads ? -2 : birth;
  };
  let level = 0;
  for (const slot of [...slots.values()].sort(
    (a, b) => rank(a) - rank(b) || (made.get(a.variable) ?? 0) - (made.get(b.variable) ?? 0),
  )) {
    slot.start = level;
    slot.end = level += 2 * Math.max(1, 32 - Math.clz32(slot.variable.top));
  }
  return slots;
}
