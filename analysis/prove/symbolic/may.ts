import { MAYBE, type Node } from "../model/graph.ts";
import { EMPTY, type States } from "./diagrams.ts";
import { setAt, type Sets, type Space } from "./space.ts";
import { work } from "./worklist.ts";

/** Every state that play may reach. */
export function reachable(space: Space, initial: States): Sets {
  const reach = space.emptySets();
  reach[space.model.start.id] = initial;
  space.components.forEach((component, position) => {
    work(component, 1, (node, add) => {
      if (setAt(reach, node) === EMPTY) return;
      for (const edge of node.edges) {
        const before = setAt(reach, edge.to);
        const after = space.sets.or(before, space.after(node, edge, setAt(reach, node)));
        reach[edge.to.id] = after;
        if (after !== before && space.positionOf(edge.to) === position) add(edge.to);
      }
    });
  });
  return reach;
}

/** Of the reachable states at a node, those from which one step may lead into the given sets. */
export function stepBack(
  space: Space,
  reach: Sets,
  node: Node,
  into: (to: Node) => States,
): States {
  let states = EMPTY;
  for (const edge of node.edges)
    states = space.sets.or(states, space.before(node, edge, into(edge.to), MAYBE));
  return space.sets.and(states, setAt(reach, node));
}

interface Aim {
  /** The states at a node that count as having arrived. */
  goal: (node: Node) => States;
  /** Whether a way may lead on from a node. */
  passes: (node: Node) => boolean;
  /** Is told each time that more states at a node are found to lead there, the nearest first. */
  onGrowth?: (node: Node, states: States) => void;
}

/** The reachable states from which some way may lead to a goal. */
export function mayArrive(space: Space, reach: Sets, { goal, passes, onGrowth }: Aim): Sets {
  const found = space.emptySets();
  for (const component of space.components.toReversed()) {
    work(component, -1, (node, add) => {
      if (setAt(reach, node) === EMPTY) return;
      const onward = passes(node) ? stepBack(space, reach, node, (to) => setAt(found, to)) : EMPTY;
      const states = space.sets.or(goal(node), onward);
      if (states === setAt(found, node)) return;
      found[node.id] = states;
      onGrowth?.(node, states);
      for (const source of space.sourcesOf(node))
        if (space.positionOf(source) === space.positionOf(node)) add(source);
    });
  }
  return found;
}
