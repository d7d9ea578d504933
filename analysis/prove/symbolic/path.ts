// A single way through a system, read from the rings of a fixpoint.
import { itemAt, known } from "../../../runtime/game/script.ts";
import { ALL, EMPTY, NEXT, NOW, type States } from "./bdd.ts";
import type { Variable } from "./expression.ts";
import type { Node } from "./graph.ts";
import type { Rings } from "./rings.ts";
import { type System, type View, WHOLE } from "./system.ts";

export interface Path {
  /** From the start on: a node, and the index of the edge that is taken from it. */
  steps: [node: Node, edge: number][];
  end: Node;
}

/** One state, which updates change in place. */
class State {
  /** The bit at each level. */
  private readonly bits: Uint8Array;
  private readonly system: System;

  /** Some state of a set that is not empty. */
  constructor(system: System, among: States) {
    const { bdd, encoder } = system;
    this.system = system;
    this.bits = new Uint8Array(encoder.levels.length);
    for (let rest = among; rest !== ALL;) {
      const level = bdd.level(rest);
      const bit = +(bdd.child(rest, level, 0) === EMPTY);
      this.bits[level] = bit;
      rest = bdd.child(rest, level, bit);
    }
  }

  readonly isIn = (states: States): boolean => {
    const { bdd } = this.system;
    bdd.budget.spend();
    let rest = states;
    while (rest !== ALL && rest !== EMPTY)
      rest = bdd.child(rest, bdd.level(rest), this.bits[bdd.level(rest)] ?? 0);
    return rest === ALL;
  };

  /** Gives a variable the lowest value with which the state is in a set, by the first relation that allows one. */
  update(variable: Variable, relations: States[], into: States): void {
    const { start, end } = known(this.system.encoder.fields, variable);
    const holdsWith = (side: number, value: number, states: States): boolean => {
      for (let level = start; level < end; level += 2)
        this.bits[level + side] = (value >> ((end - level) / 2 - 1)) & 1;
      return this.isIn(states);
    };
    const values = Array.from({ length: 2 ** ((end - start) / 2) }, (_, value) => value);
    relations
      .flatMap((relation) => values.filter((value) => holdsWith(NEXT, value, relation)))
      .some((value) => holdsWith(NOW, value, into));
  }
}

/**
 * A path to the goal from one of some states at the start, which a `may` fixpoint in a view has found.
 * It keeps to what the hidden variables allow wherever that too leads nearer, so that those which
 * rule it out are the ones that matter.
 */
export function pathFrom(
  system: System,
  starts: States,
  goal: (node: Node) => States,
  rings: Rings,
  view: View,
): Path {
  const state = new State(system, starts);
  const steps: Path["steps"] = [];
  let node = system.start;
  while (!state.isIn(view.of(goal(node)))) {
    const [from, ring] = [node, rings.first(node, state.isIn)];
    // The sets that the state must be in after each update, the last update's first.
    const targets = [system.mayLeave(from, (to) => rings.before(to, ring), view)];
    for (const update of from.updates.slice(1).reverse())
      targets.push(system.mayUpdate([update], targets.at(-1) ?? EMPTY, view));
    for (const update of from.updates) {
      const { may } = system.encoder.relation(update);
      state.update(update.variable, [...new Set([may, view.of(may)])], targets.pop() ?? EMPTY);
    }
    const nearest = ({ of }: View): number => {
      const numbers = from.edges.map(({ to }, edge) =>
        state.isIn(of(system.mayTake(from, edge))) ? rings.first(to, state.isIn) : Infinity,
      );
      return Math.min(...numbers) < ring ? numbers.indexOf(Math.min(...numbers)) : -1;
    };
    const open = nearest(WHOLE);
    const edge = open >= 0 ? open : nearest(view);
    steps.push([from, edge]);
    node = itemAt(from.edges, edge).to;
  }
  return { steps, end: node };
}
