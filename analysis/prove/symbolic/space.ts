import { clamp } from "../../../runtime/game/limits.ts";
import { known } from "../../../runtime/game/script.ts";
import { spend, type Budget } from "../budget.ts";
import { MAYBE, YES } from "../model/graph.ts";
import type { Edge, Model, Node, Range, Reader, Truth, Variable } from "../model/graph.ts";
import { componentsOf } from "./components.ts";
import { AFTER, ALL, BEFORE, Diagrams, EMPTY, type States } from "./diagrams.ts";
import { cachedTables, layOut, remembered, type Slot, type Tables } from "./layout.ts";

/** A set of states for each node, by its id. */
export type Sets = Int32Array;
export const setAt = (sets: Sets, node: Node): States => sets[node.id] ?? EMPTY;

/** The variables that start and stop mattering along an edge. */
interface Crossing {
  born: Slot[];
  dead: Slot[];
}

const NO_CROSSING: Crossing = { born: [], dead: [] };

/** A model's edges as operations on sets of states. */
export class Space {
  readonly model: Model;
  readonly sets: Diagrams;
  readonly components: Node[][];
  readonly slots: Map<Variable, Slot>;
  /** The variable that each level of a diagram belongs to. */
  readonly levels: Slot[] = [];
  readonly sites = new Map<object, Node[]>();
  private readonly sources: Node[][];
  private readonly positions: Int32Array;
  private readonly tables: Tables;
  private readonly births = new Map<number, Slot[]>();
  private readonly deaths = new Map<number, Slot[]>();
  private readonly milestones: number[];
  private readonly crossings = new Map<Edge, Crossing>();
  private readonly encoded = [MAYBE, YES].map(() => new Map<object, States>());
  private readonly relations = new Map<Slot, Map<object, States>>();

  constructor(model: Model, budget: Budget) {
    this.model = model;
    this.sets = new Diagrams(budget);
    this.tables = cachedTables(budget);
    this.components = componentsOf([model.start], ({ edges }) => edges.map(({ to }) => to));
    this.slots = layOut(model, this.components, this.tables);
    this.sources = model.nodes.map(() => []);
    this.positions = this.emptySets();
    this.components.forEach((component, position) => {
      for (const node of component) {
        this.positions[node.id] = position;
        if (node.site) remembered(this.sites, node.site, () => []).push(node);
        for (const { to } of node.edges) this.sourcesOf(to).push(node);
      }
    });
    for (const slot of [...this.slots.values()].sort((a, b) => a.start - b.start)) {
      while (this.levels.length < slot.end) this.levels.push(slot);
      if (!slot.variable.local) remembered(this.births, slot.birth, () => []).push(slot);
      remembered(this.deaths, slot.death + 1, () => []).push(slot);
    }
    this.milestones = [...new Set([...this.births.keys(), ...this.deaths.keys()])].sort(
      (a, b) => a - b,
    );
  }

  emptySets(): Sets {
    return new Int32Array(this.model.nodes.length);
  }

  sourcesOf(node: Node): Node[] {
    return this.sources[node.id] ?? [];
  }

  positionOf(node: Node): number {
    return this.positions[node.id] ?? 0;
  }

  /** The states in which a variable is within a range. */
  where(variable: Variable, [least, most]: Range): States {
    return this.sets.between(known(this.slots, variable), BEFORE, least, most);
  }

  private union<Result>(compute: (read: Reader) => Result, of: (result: Result) => States): States {
    let union = EMPTY;
    for (const { bounds, result } of this.tables(compute)) {
      let row = of(result);
      if (row === EMPTY) continue;
      for (const [variable, range] of bounds) row = this.sets.and(row, this.where(variable, range));
      union = this.sets.or(union, row);
    }
    return union;
  }

  /** The states in which an edge is at least so open. */
  private open({ test }: Edge, least: Truth): States {
    if (!test) return ALL;
    return remembered(this.encoded[least - MAYBE] as Map<object, States>, test, () =>
      this.union(test, (value) => (value >= least ? ALL : EMPTY)),
    );
  }

  private living(variable: Variable, node: Node): Slot | null {
    const slot = this.slots.get(variable);
    return slot && slot.death >= this.positionOf(node) ? slot : null;
  }

  private changeAt(node: Node): [Slot, States] | null {
    const slot = node.sets && this.living(node.sets.variable, node);
    if (!node.sets || !slot) return null;
    const { to, variable } = node.sets;
    const bounded = (value: number): number => clamp(value, 0, variable.top);
    const after = ([least, most]: Range): States =>
      least > most ? EMPTY : this.sets.between(slot, AFTER, bounded(least), bounded(most));
    const relations = remembered(this.relations, slot, () => new Map<object, States>());
    return [slot, remembered(relations, to, () => this.union(to, after))];
  }

  private crossing(node: Node, edge: Edge): Crossing {
    const [from, to] = [this.positionOf(node), this.positionOf(edge.to)];
    const { milestones } = this;
    let [index, end] = [0, milestones.length];
    while (index < end) {
      const middle = (index + end) >> 1;
      if ((milestones[middle] as number) > from) end = middle;
      else index = middle + 1;
    }
    if ((milestones[index] ?? Infinity) > to) return NO_CROSSING;
    return remembered(this.crossings, edge, () => {
      const crossing: Crossing = { born: [], dead: [] };
      for (let at = milestones[index]; at !== undefined && at <= to; at = milestones[++index]) {
        for (const slot of this.births.get(at) ?? [])
          if (slot.death >= to) crossing.born.push(slot);
        for (const slot of this.deaths.get(at) ?? [])
          if (slot.birth <= from) crossing.dead.push(slot);
      }
      return crossing;
    });
  }

  private forget(node: Node, states: States): States {
    for (const variable of node.forgets ?? []) {
      const slot = this.slots.get(variable);
      if (slot) states = this.sets.join(states, ALL, slot, BEFORE);
    }
    return states;
  }

  /** All that an edge may lead to from a set of states. */
  after(node: Node, edge: Edge, from: States): States {
    const { sets } = this;
    spend(sets.budget);
    let states = this.forget(node, sets.and(from, this.open(edge, MAYBE)));
    const change = this.changeAt(node);
    if (change)
      states = sets.shift(sets.join(states, change[1], change[0], BEFORE), change[0], BEFORE);
    const { born, dead } = this.crossing(node, edge);
    for (const slot of dead) states = sets.join(states, ALL, slot, BEFORE);
    for (const slot of born) states = sets.and(states, sets.between(slot, BEFORE, 0, 0));
    return states;
  }

  /** The states from which an edge that is at least so open can lead into a set. */
  before(node: Node, edge: Edge, into: States, least: Truth): States {
    const { sets } = this;
    spend(sets.budget);
    if (into === EMPTY) return EMPTY;
    let states = into;
    for (const slot of this.crossing(node, edge).born)
      states = sets.join(states, sets.between(slot, BEFORE, 0, 0), slot, BEFORE);
    const change = this.changeAt(node);
    if (change)
      states = sets.join(sets.shift(states, change[0], AFTER), change[1], change[0], AFTER);
    return sets.and(this.forget(node, states), this.open(edge, least));
  }
}
