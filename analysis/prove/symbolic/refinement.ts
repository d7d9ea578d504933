// Counterexample-guided abstraction refinement (Clarke, Grumberg, Jha, Lu and Veith, 2000): a `may`
// fixpoint leaves variables out, and takes in only those that rule out a path that it has found.
import { EMPTY, type States } from "./bdd.ts";
import type { Variable } from "./expression.ts";
import { type Query, solve } from "./fixpoint.ts";
import type { Node } from "./graph.ts";
import { type Path, pathFrom } from "./path.ts";
import { Rings } from "./rings.ts";
import { type Sets, type System, type View, WHOLE } from "./system.ts";

export type MayQuery = Omit<Query, "modality" | "view" | "goalNodes">;

export interface Reach {
  /** The states that have been found to lead to the goal. */
  sets: Sets;
  rings: Rings;
  /** Play may get to the goal from just the states in the start's set, unless `onGrowth` ended the search. */
  isFinal: boolean;
}

/** Works with every variable, so no set holds a state too many. Only sites have rings. */
export function reachExactly(system: System, query: MayQuery): Reach {
  const rings = new Rings();
  const onGrowth = (node: Node, states: States): boolean => {
    if (node.site) rings.add(node, states);
    return query.onGrowth?.(node, states) ?? false;
  };
  return { sets: solve(system, { ...query, modality: "may", onGrowth }), rings, isFinal: true };
}

/** The states at the start from which a path may be taken into the goal. */
function startsOf(system: System, { steps, end }: Path, query: MayQuery, view: View): States {
  let states = view.of(query.goal(end));
  for (const [node, edge] of steps.toReversed()) {
    if (states === EMPTY) break;
    const leaving = system.bdd.and(view.of(system.mayTake(node, edge)), states);
    states = system.mayUpdate(node.updates, leaving, view);
  }
  return states;
}

/** What can stay hidden while a test of views still passes. The widest variables are tried first. */
function mostHidden(
  system: System,
  hidden: ReadonlySet<Variable>,
  test: (view: View) => boolean,
): Set<Variable> {
  // Those that the test never reads can stay hidden without a try.
  const read = new Set<States>();
  test({ hidden: new Set(), of: (states) => (read.add(states), states) });
  const suspects = new Set([...read].flatMap((states) => [...system.widthsOf(states).keys()]));
  const kept = new Set([...hidden].filter((variable) => !suspects.has(variable)));
  const tryToHide = (variables: Variable[]): void => {
    if (test(system.without(new Set([...kept, ...variables]))))
      for (const variable of variables) kept.add(variable);
    else if (variables.length > 1) {
      tryToHide(variables.slice(0, variables.length >> 1));
      tryToHide(variables.slice(variables.length >> 1));
    }
  };
  tryToHide([...hidden].filter((one) => suspects.has(one)).sort((a, b) => b.top - a.top));
  return kept;
}

/** A result for each of ever finer views, up to a final one. The query's `onGrowth` is told only of the start. */
export function* refinements(
  system: System,
  query: MayQuery,
  optional: ReadonlySet<Variable>,
): Generator<Reach, undefined> {
  const { bdd, start } = system;
  /** The states at the start that have a path with no variable left out. */
  let confirmed = EMPTY;
  for (let hidden = optional; ;) {
    const [view, rings] = [system.without(hidden), new Rings()];
    const onGrowth = (node: Node, states: States): boolean => {
      rings.add(node, states);
      if (node !== start) return false;
      while (bdd.minus(states, confirmed) !== EMPTY) {
        const path = pathFrom(system, bdd.minus(states, confirmed), query.goal, rings, view);
        const newStarts = (other: View): States =>
          bdd.minus(startsOf(system, path, query, other), confirmed);
        const found = newStarts(WHOLE);
        if (found === EMPTY) {
          hidden = mostHidden(system, hidden, (other) => newStarts(other) === EMPTY);
          return true;
        }
        confirmed = bdd.or(confirmed, found);
      }
      return query.onGrowth?.(node, states) ?? false;
    };
    const goal = (node: Node): States => view.of(query.goal(node));
    const sets = solve(system, { ...query, modality: "may", view, goal, onGrowth });
    const isFinal = hidden === view.hidden;
    yield { sets, rings, isFinal };
    if (isFinal) return;
  }
}
