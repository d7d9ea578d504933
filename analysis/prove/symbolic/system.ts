import { clamp } from "../../../runtime/game/limits.ts";
import { known } from "../../../runtime/game/script.ts";
import type { Budget } from "../budget.ts";
import { ALL, type Bdd, EMPTY, type Field, type States } from "./bdd.ts";
import { Encoder, type Modal } from "./encoder.ts";
import type { Variable } from "./expression.ts";
import type { Node, Update } from "./graph.ts";
import { type Cycle, cyclesOf } from "./schedule.ts";

/** A set of states for each node, by its id. */
export type Sets = Int32Array;
export const setAt = (sets: Sets, node: Node): States => sets[node.id] ?? EMPTY;

/** A system with some variables left out. Each may have any value whenever it is read. */
export interface View {
  hidden: ReadonlySet<Variable>;
  /** Makes a set or a relation say nothing of them, which can only add to it. */
  of: (states: States) => States;
}

export const WHOLE: View = { hidden: new Set(), of: (states) => states };

/** A graph whose edges are operations on sets of states. */
export class System {
  readonly nodes: readonly Node[];
  readonly start: Node;
  readonly encoder: Encoder;
  readonly bdd: Bdd;
  /** For each node, by its id, those that lead to it. */
  readonly sources: Node[][];
  readonly cycles: Cycle[];
  /** The node that was worked on last, and the sets that a step from it was to lead into. */
  latest: { node: Node; into: Sets } | null = null;
  private readonly guards: Modal[][] = [];

  constructor(nodes: readonly Node[], start: Node, variables: readonly Variable[], budget: Budget) {
    this.nodes = nodes;
    this.start = start;
    this.encoder = new Encoder(variables, budget);
    this.bdd = this.encoder.bdd;
    this.guards.length = nodes.length;
    this.sources = nodes.map(() => []);
    // What follows a jump is built too, but nothing leads to it.
    const linked = new Set([start]);
    for (const node of linked) {
      for (const { to } of node.edges) {
        linked.add(to);
        this.sources[to.id]?.push(node);
      }
    }
    this.cycles = cyclesOf(nodes, linked, start);
  }

  /**
   * The states in which each edge of a node is open. Where none is, no real game can be, and the first
   * is taken to be open: were such states won or lost outright, every set would have to describe them.
   */
  private guardsOf(node: Node): Modal[] {
    return (this.guards[node.id] ??= this.encodeGuards(node));
  }

  private encodeGuards({ edges }: Node): Modal[] {
    const { bdd, encoder } = this;
    const guards = edges.map(({ guard, isShortcut }) => ({
      ...encoder.truth(guard),
      ...(isShortcut && { may: EMPTY }),
    }));
    const shut = guards.reduce((states, { may }) => bdd.minus(states, may), ALL);
    const [first] = guards;
    return first && edges.length > 1
      ? guards.with(0, { may: bdd.or(first.may, shut), must: bdd.or(first.must, shut) })
      : guards;
  }

  without(hidden: ReadonlySet<Variable>): View {
    const { levels } = this.encoder;
    return { hidden, of: this.bdd.forgetting((level) => hidden.has(levels[level] as Variable)) };
  }

  /** The variables that a set depends on, each with the number of nodes that it takes. */
  widthsOf(states: States): Map<Variable, number> {
    const widths = new Map<Variable, number>();
    for (const [level, count] of this.bdd.support(states)) {
      const variable = this.encoder.levels[level] as Variable;
      widths.set(variable, (widths.get(variable) ?? 0) + count);
    }
    return widths;
  }

  /** The states, after a node's updates, in which one of its edges may be open. */
  mayTake(node: Node, edge: number): States {
    return (this.guardsOf(node)[edge] as Modal).may;
  }

  /** The states, after a node's updates, from which some edge may lead into the set at its end. */
  mayLeave(node: Node, into: (to: Node) => States, view: View): States {
    const { bdd } = this;
    bdd.budget.spend(node.edges.length);
    return node.edges.reduce(
      (states, { to }, edge) =>
        bdd.or(states, bdd.and(view.of(this.mayTake(node, edge)), into(to))),
      EMPTY,
    );
  }

  /** The states that some updates may take into a set. */
  mayUpdate(updates: readonly Update[], into: States, view: View): States {
    return this.beforeUpdates(updates, into, (field, { may }, next) =>
      this.bdd.exists(field, view.of(may), next),
    );
  }

  /** The states at a node from which play may step into the sets. */
  mayStep(node: Node, into: Sets, view = WHOLE): States {
    this.latest = { node, into };
    const leaving = this.mayLeave(node, (to) => setAt(into, to), view);
    return this.mayUpdate(node.updates, leaving, view);
  }

  /** The states from which the table can choose a step into the sets, or cannot avoid one. */
  mustStep(node: Node, into: Sets): States {
    const { bdd } = this;
    const { edges } = node;
    this.latest = { node, into };
    bdd.budget.spend(edges.length);
    const [first] = edges;
    if (!first || edges.every(({ to }) => setAt(into, to) === setAt(into, first.to)))
      return first ? this.mustUpdate(node, setAt(into, first.to)) : EMPTY;
    const guards = this.guardsOf(node);
    let [chosen, forced] = [
      EMPTY,
      guards.some(({ may, must }) => may !== EMPTY && may !== must) ? ALL : EMPTY,
    ];
    edges.forEach(({ to }, index) => {
      const { may, must } = guards[index] as Modal;
      chosen = bdd.or(chosen, bdd.and(must, setAt(into, to)));
      if (forced !== EMPTY) forced = bdd.and(forced, bdd.implies(may, setAt(into, to)));
    });
    return this.mustUpdate(node, bdd.or(chosen, forced));
  }

  private mustUpdate({ updates }: Node, into: States): States {
    const { bdd } = this;
    return this.beforeUpdates(updates, into, (field, { may, must }, next) =>
      bdd.or(bdd.exists(field, must, next), bdd.forAll(field, may, next)),
    );
  }

  private beforeUpdates(
    updates: readonly Update[],
    after: States,
    before: (field: Field, relation: Modal, next: States) => States,
  ): States {
    const { bdd, encoder } = this;
    bdd.budget.spend(updates.length >> 2);
    return updates.reduceRight((states, update) => {
      const field = known(encoder.fields, update.variable);
      const next = bdd.toNext(states, field);
      return next === states ? states : before(field, encoder.relation(update), next);
    }, after);
  }

  /** Tells of sets whether they hold a state with these values. Any value goes for one that has none. */
  matcher(valueOf: (variable: Variable) => number | undefined): (states: States) => boolean {
    const { bdd, encoder } = this;
    const values = new Map<Variable, number | undefined>();
    const failed = new Set<States>();
    const meets = (states: States): boolean => {
      const level = bdd.level(states);
      const variable = encoder.levels[level];
      if (!variable || failed.has(states)) return states === ALL;
      if (!values.has(variable)) values.set(variable, valueOf(variable));
      const value = values.get(variable);
      if (value !== undefined) {
        const shift = (known(encoder.fields, variable).end - level) / 2 - 1;
        const stored = clamp(value, variable.floor, variable.top) - variable.floor;
        return meets(bdd.child(states, level, (stored >> shift) & 1));
      }
      if (meets(bdd.child(states, level, 0)) || meets(bdd.child(states, level, 1))) return true;
      failed.add(states);
      return false;
    };
    return meets;
  }
}
