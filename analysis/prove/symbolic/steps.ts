// The small language in which the model is written.
import { MAYBE, not, or, type Num, type Truth, type Variable } from "./expression.ts";
import { type Graph, type Labels, type Node, type Place, TIER, type Update } from "./graph.ts";

/** Adds the nodes of a piece of play that goes on to `next`, and returns the first. */
export type Step = (next: Node, graph: Graph) => Node;

export const SKIP: Step = (next) => next;

export const goTo =
  (node: Node): Step =>
  () =>
    node;

export const sequence =
  (...steps: Step[]): Step =>
  (next, graph) =>
    steps.reduceRight((after, step) => step(after, graph), next);

/** A step that is only worked out if it is used. */
export const lazy =
  (make: () => Step): Step =>
  (next, graph) =>
    make()(next, graph);

export const label =
  (labels: Labels): Step =>
  (next, graph) =>
    graph.add({ ...labels, edges: [{ guard: true, to: next }] });

/** Play does not go on from here. */
export const stop =
  (labels: Labels = {}): Step =>
  (_, graph) =>
    graph.add({ ...labels, isHead: true });

/** `reason` completes "The proof cannot follow…". */
export const unsupported = (reason: string): Step => stop({ unsupported: reason });

/** Counts towards the runtime's limit on statements without a question. */
export const effort =
  (statements: number, step: Step = SKIP): Step =>
  (next, graph) => {
    const first = step(next, graph);
    first.effort += statements;
    return first;
  };

export const at =
  (place: Partial<Place>, step: Step): Step =>
  (next, graph) => {
    const outer = graph.place;
    graph.place = { ...outer, ...place };
    const first = step(next, graph);
    graph.place = outer;
    return first;
  };

export const playedBy =
  (statement: object, step: Step): Step =>
  (next, graph) =>
    at({ plays: [...(graph.place.plays ?? []), statement] }, step)(next, graph);

const inTier =
  (tier: keyof typeof TIER, step: Step): Step =>
  (next, graph) =>
    at({ tier: Math.max(TIER[tier], graph.place.tier ?? 0) }, step)(next, graph);

export const tiered = (tier: keyof typeof TIER, [guard, step, isShortcut]: Way): Way => [
  guard,
  inTier(tier, step),
  isShortcut,
];

/** A variable gets a value, or one from `least` to `most` that the model does not know. */
export function becomes(variable: Variable, least: Num, most: Num = least): Update {
  return { variable, least, most, isChosen: false };
}

/** The table chooses a variable's value. */
export function chosen(variable: Variable, least: Num, most: Num): Update {
  return { variable, least, most, isChosen: true };
}

export function update(all: readonly Update[]): Step {
  const updates = all.filter(({ variable }) => variable.top > 0);
  if (updates.length === 0) return SKIP;
  return (next, graph) => graph.add({ updates, edges: [{ guard: true, to: next }] });
}

export function set(variable: Variable, least: Num, most: Num = least): Step {
  return update([becomes(variable, least, most)]);
}

export type Way = readonly [guard: Truth, step: Step, isShortcut?: boolean];

export const shortcut = (guard: Truth, step: Step): Way => [guard, step, true];

/** Takes one of the ways. In every real game that gets here, one of them must be open. */
export function branch(...all: Way[]): Step {
  const ways = all.filter(([guard]) => guard !== false);
  if (ways.length === 1 && ways[0]?.[0] === true) return ways[0][1];
  return (next, graph) => {
    const edges = ways.map(([guard, step, isShortcut = false]) => ({
      guard,
      to: step(next, graph),
      isShortcut,
    }));
    return graph.add({ edges });
  };
}

/** Several ways as one, after which they have the same step in common. */
export function either(ways: Way[], then: Step): Way {
  return [or(...ways.map(([guard]) => guard)), sequence(branch(...ways), then)];
}

export function when(test: Truth, then: Step, otherwise: Step = SKIP): Step {
  return then === otherwise ? then : branch([test, then], [not(test), otherwise]);
}

/** Something that the table may do, and is sure to be able to leave undone. */
export function optional(step: Step, guard: Truth = MAYBE): Step {
  return step === SKIP ? SKIP : branch([true, SKIP], [guard, inTier("setback", step)]);
}

/** No real game gets here unless this holds, so the paths on which it does not are ruled out. */
export const assume = (test: Truth): Step => branch([test, SKIP]);

/** The body goes round again by the step that it is given, and otherwise leaves the loop. */
export const loop =
  (body: (again: Step) => Step): Step =>
  (next, graph) => {
    const head = graph.add({ isHead: true });
    head.edges.push({ guard: true, to: body(goTo(head))(next, graph) });
    return head;
  };

/** Lets a body go on to what follows from anywhere within it, by the step that it is given. */
export const withExit =
  (body: (exit: Step) => Step): Step =>
  (next, graph) =>
    body(goTo(next))(next, graph);

/** A step whose nodes are made once, for all the places that lead to it. It must not go on to `next`. */
export function shared(step: Step): Step {
  let head: Node | undefined;
  return (next, graph) => {
    if (head) return head;
    const first = (head = graph.add({}));
    first.edges.push({ guard: true, to: step(next, graph) });
    return first;
  };
}
