import { MAYBE, YES, type Measure, type Node, type Region } from "../model/graph.ts";
import { EMPTY, type States } from "./diagrams.ts";
import { remembered } from "./layout.ts";
import { setAt, type Sets, type Space } from "./space.ts";
import { work } from "./worklist.ts";

/** The part of a region that lies in one component, with all the regions inside it. */
interface Loop {
  nodes: Node[];
  measures: Measure[];
  inner: Loop[];
}

interface Solver {
  space: Space;
  reach: Sets;
  won: Sets;
}

function loopsOf(nodes: Node[], measures: Measure[]): Loop {
  const root: Loop = { nodes, measures, inner: [] };
  const loops = new Map<Region, Loop>();
  const loopOf = (region: Region): Loop =>
    remembered(loops, region, () => {
      const loop = { nodes: [], measures: region.measures, inner: [] };
      root.inner.push(loop);
      for (let outer = region.parent; outer; outer = outer.parent) loopOf(outer).inner.push(loop);
      return loop;
    });
  for (const node of nodes.toSorted((a, b) => a.order - b.order))
    for (let { region } = node; region; region = region.parent) loopOf(region).nodes.push(node);
  return root;
}

/** A state is won if the table can take an edge to a won state, or if every edge leads to one. */
function wonAt({ space, reach, won }: Solver, node: Node): States {
  const { sets } = space;
  let forced = node.edges.length > 0 ? setAt(reach, node) : EMPTY;
  for (const edge of node.edges) {
    const lost = sets.minus(setAt(reach, edge.to), setAt(won, edge.to));
    forced = sets.minus(forced, space.before(node, edge, lost, MAYBE));
  }
  if (node.edges.length < 2 || forced === setAt(reach, node)) return forced;
  let chosen = EMPTY;
  for (const edge of node.edges)
    chosen = sets.or(chosen, space.before(node, edge, setAt(won, edge.to), YES));
  return sets.or(forced, sets.and(chosen, setAt(reach, node)));
}

const isWon = ({ reach, won }: Solver, node: Node): boolean => won[node.id] === reach[node.id];

/** Wins what can be won at the open nodes of a loop in a bounded number of steps. */
function propagate(solver: Solver, from: readonly Node[], open: ReadonlySet<Node>): void {
  const { space, won } = solver;
  work(from, -1, (node, add) => {
    if (!open.has(node) || isWon(solver, node)) return;
    const states = space.sets.or(setAt(won, node), wonAt(solver, node));
    if (states === setAt(won, node)) return;
    won[node.id] = states;
    space.sourcesOf(node).forEach(add);
  });
}

/**
 * Wins the states from which the table can keep some measures shrinking, and never growing, until
 * it gets to a won state. That cannot go on for ever, so it does get there.
 */
function wearDown(solver: Solver, loop: Loop, measures: Measure[], open: ReadonlySet<Node>): void {
  const { space, reach, won } = solver;
  const counts = (measure: Measure | undefined): boolean => !!measure && measures.includes(measure);
  const nodes = loop.nodes.filter((node) => open.has(node) && !counts(node.grows));
  const marks = nodes.filter((node) => counts(node.shrinks) && !isWon(solver, node));
  if (marks.length === 0) return;
  const rest = new Set(nodes.filter((node) => !counts(node.shrinks)));
  const saved = nodes.map((node) => setAt(won, node));
  for (let hopes = marks.map((node) => setAt(reach, node)); ;) {
    nodes.forEach((node, index) => (won[node.id] = saved[index] ?? EMPTY));
    const sure = marks.map((node) => setAt(won, node));
    marks.forEach((node, index) => (won[node.id] = hopes[index] ?? EMPTY));
    settle(solver, loop, rest, []);
    const kept = marks.map((node, index) =>
      space.sets.or(sure[index] ?? EMPTY, space.sets.and(setAt(won, node), wonAt(solver, node))),
    );
    if (kept.every((states, index) => states === hopes[index])) return;
    hopes = kept;
  }
}

/** All measures at once settle most fights. One alone is for a foe whose minions keep coming. */
function attempts({ nodes, measures }: Loop): Measure[][] {
  const growing = measures.filter((measure) => nodes.some(({ grows }) => grows === measure));
  if (growing.length === 0 || measures.length === 1) return [measures];
  const steady = measures.filter((measure) => !growing.includes(measure));
  return [steady, ...growing.map((measure) => [...steady, measure])];
}

function settle(solver: Solver, loop: Loop, open: ReadonlySet<Node>, own: Loop[]): void {
  const { space, won } = solver;
  const tried = new Map<Loop, string>();
  const outlook = ({ nodes }: Loop): string =>
    nodes.map(({ edges }) => edges.map(({ to }) => won[to.id]).join()).join();
  propagate(solver, loop.nodes, open);
  // A whole combat is mostly won at one go, which settles the loops inside it too.
  const widest = loop.inner.toSorted((a, b) => b.nodes.length - a.nodes.length);
  for (const loops of [widest, [...own, ...widest]].slice(0, own.length + 1)) {
    for (let again = true; again;) {
      again = false;
      for (const inner of loops) {
        if (inner.nodes.every((node) => isWon(solver, node) || !open.has(node))) continue;
        const seen = outlook(inner);
        if (tried.get(inner) === seen) continue;
        tried.set(inner, seen);
        for (const measures of attempts(inner)) {
          const before = inner.nodes.map((node) => won[node.id]);
          wearDown(solver, inner, measures, open);
          const changed = inner.nodes.filter((node, index) => won[node.id] !== before[index]);
          const sources = changed.flatMap((node) => space.sourcesOf(node));
          propagate(solver, sources, open);
          again ||= changed.length > 0;
        }
      }
    }
  }
}

/**
 * The reachable states from which the table can get to a goal in every game that they stand for.
 * `verdict` says of a node that it is a goal, that it is a dead end, or (null) that play goes on.
 */
export function mustArrive(
  space: Space,
  reach: Sets,
  verdict: (node: Node) => boolean | null,
): Sets {
  const solver = { space, reach, won: space.emptySets() };
  for (const component of space.components.toReversed()) {
    for (const node of component) if (verdict(node)) solver.won[node.id] = setAt(reach, node);
    const open = component.filter((node) => verdict(node) === null && !isWon(solver, node));
    if (component.length === 1) {
      for (const node of open) solver.won[node.id] = wonAt(solver, node);
    } else {
      const loop = loopsOf(open, [space.model.stamina]);
      settle(solver, loop, new Set(open), [loop]);
    }
  }
  return solver.won;
}
