import { MAX_EFFORT } from "../../../runtime/game/limits.ts";
import type { Node } from "../model/graph.ts";
import { componentsOf } from "./components.ts";
import { EMPTY, type States } from "./diagrams.ts";
import { stepBack } from "./may.ts";
import { setAt, type Sets, type Space } from "./space.ts";
import { work } from "./worklist.ts";

/** Where, and in which states, the script may run too long without asking anything. */
type Silences = Map<Node, States>;

/** The states at laps from which another of the given ones may follow within the component. */
function followed(space: Space, reach: Sets, nodes: Node[], laps: Silences): Silences {
  const inside = new Set(nodes);
  const found = new Map(laps);
  const into = (to: Node): States => found.get(to) ?? EMPTY;
  work(nodes, -1, (node, add) => {
    if (node.lap || !inside.has(node)) return;
    const states = stepBack(space, reach, node, into);
    if (states === into(node)) return;
    found.set(node, states);
    space.sourcesOf(node).forEach(add);
  });
  const kept: Silences = new Map();
  for (const node of laps.keys()) {
    const states = stepBack(space, reach, node, into);
    if (states !== EMPTY) kept.set(node, states);
  }
  return kept;
}

/** Bounds the statements between two questions, and gives the places where no bound will do. */
export function silencesOf(space: Space, reach: Sets): Silences {
  const isSilent = (node: Node): boolean =>
    !node.asks && !node.loses && setAt(reach, node) !== EMPTY;
  const next = ({ edges }: Node): Node[] => edges.map(({ to }) => to).filter(isSilent);
  const heaviest = (nodes: Node[]): number =>
    nodes.reduce((most, { lap }) => Math.max(most, lap?.statements ?? 0), 0);
  const all = space.components.flat();
  // A stretch may start in the middle of any scene.
  const limit = MAX_EFFORT - heaviest(all.filter((node) => setAt(reach, node) !== EMPTY));
  const efforts = new Map<Node, number>();
  const silences: Silences = new Map();

  for (const nodes of componentsOf(all.filter(isSilent), next)) {
    let effort = nodes.reduce((most, node) => Math.max(most, efforts.get(node) ?? 0), 0);
    const weight = heaviest(nodes);
    let laps: Silences = new Map(nodes.flatMap((n) => (n.lap ? [[n, setAt(reach, n)]] : [])));
    while (laps.size > 0) {
      effort += weight;
      const rest = nodes.length > 1 ? followed(space, reach, nodes, laps) : new Map<Node, States>();
      if (effort > limit || [...laps].every(([node, states]) => rest.get(node) === states)) {
        for (const [node, states] of laps) silences.set(node, states);
        effort = 0;
        break;
      }
      laps = rest;
    }
    for (const to of nodes.flatMap(next)) efforts.set(to, Math.max(effort, efforts.get(to) ?? 0));
  }
  return silences;
}
