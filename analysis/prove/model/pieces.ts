import { spend } from "../budget.ts";
import { remembered } from "../symbolic/layout.ts";
import { asBit, exactly, MAYBE, not, perhaps, rangeOf, truth } from "./graph.ts";
import type { Amount, Node, Reader, Tags, Test, Variable } from "./graph.ts";
import { plus } from "./ranges.ts";
import type { Scope } from "./scope.ts";

/** A stretch of the graph. Given the node that comes after it, it makes its nodes and returns the first. */
export type Piece = (next: Node) => Node;
export type Way = readonly [Test | null, Piece];

const STEPS_PER_NODE = 40;

export const NOTHING: Piece = (next) => next;
export const POSSIBLY: Test = () => MAYBE;

export function inOrder(...pieces: Piece[]): Piece {
  return (next) => pieces.reduceRight((after, piece) => piece(after), next);
}

export function newNode({ draft, region, place, ended }: Scope, tags: Tags = {}): Node {
  spend(draft.budget, STEPS_PER_NODE);
  const id = draft.nodes.length;
  const node = { id, order: id, edges: [], region, place, ended, ...tags };
  draft.nodes.push(node);
  return node;
}

/** Completes a node that was made before what follows it. */
export function link({ draft }: Scope, node: Node, to: Node): Node {
  node.edges.push({ test: null, to });
  node.order = draft.nodes.length - 0.5;
  return node;
}

export function tagged(scope: Scope, tags: Tags): Piece {
  return (next) => {
    const node = newNode(scope, tags);
    node.edges.push({ test: null, to: next });
    return node;
  };
}

export const asked = (scope: Scope): Piece => tagged(scope, { asks: true });

export function beyond(scope: Scope, reason: string, hint: string): Piece {
  return () => newNode(scope, { beyond: { reason, hint } });
}

/** The same function for the same key, so that it is worked out only once. */
export function shared<Compute extends (read: Reader) => unknown>(
  { draft }: Scope,
  key: readonly unknown[],
  compute: Compute,
): Compute {
  const { functions, ids } = draft;
  const words = key.map((part) =>
    part instanceof Object ? `#${remembered(ids, part, () => ids.size)}` : part,
  );
  return remembered(functions, words.join(), () => compute) as Compute;
}

/** An amount that reads nothing becomes the one function for its value, and so can be part of a key. */
function settled(scope: Scope, amount: number | Amount): Amount {
  let isRead = false;
  const range =
    typeof amount === "number"
      ? exactly(amount)
      : amount({ atLeast: () => !(isRead = true), value: () => +!(isRead = true) });
  return isRead ? (amount as Amount) : shared(scope, range, () => range);
}

/** Works an amount out beforehand, so that what is done with it need not go through all that it reads. */
export function withAmount(
  scope: Scope,
  amount: Amount,
  variable: Variable,
  use: (amount: Amount) => Piece,
): Piece {
  const fixed = settled(scope, amount);
  if (fixed !== amount) return use(fixed);
  const noted = shared(scope, ["value", variable], (read: Reader) => rangeOf(read, variable));
  return inOrder(
    assign(scope, variable, amount),
    use(noted),
    tagged(scope, { forgets: [variable] }),
  );
}

export function assign(scope: Scope, variable: Variable, value: number | Amount): Piece {
  const to = typeof value === "number" ? settled(scope, value) : value;
  return tagged(scope, { sets: { variable, to } });
}

export function increase(scope: Scope, variable: Variable, by: number | Amount): Piece {
  const amount = settled(scope, by);
  const sum: Amount = (read) => plus(rangeOf(read, variable), amount(read));
  return assign(scope, variable, shared(scope, ["sum", variable, amount], sum));
}

export function isSet(variable: Variable): Test {
  return (read) => truth(read.atLeast(variable, 1));
}

/** Between them, the ways must cover all that a real game can do here. */
export function fork(scope: Scope, ...ways: Way[]): Piece {
  return (next) => {
    const edges = ways.map(([test, piece]) => ({ test, to: piece(next) }));
    const [first] = edges;
    if (first && edges.every(({ to }) => to === first.to)) return first.to;
    return Object.assign(newNode(scope), { edges });
  };
}

export function when(scope: Scope, test: Test, yes: Piece, no = NOTHING): Piece {
  return fork(scope, [test, yes], [(read) => not(test(read)), no]);
}

/** Something that the table may do, and is free not to. */
export function optionally(scope: Scope, piece: Piece, test = POSSIBLY): Piece {
  return fork(scope, [null, NOTHING], [test, piece]);
}

/** All but the fine model let a number run on from `from` at once, where a fight would get there step by step. */
export function hasten(scope: Scope, variable: Variable, direction: 1 | -1, from = 0): Piece {
  if (scope.draft.fine || from >= variable.top) return NOTHING;
  const further: Amount = (read) =>
    direction > 0 ? [read.value(variable), variable.top] : [0, read.value(variable)];
  return optionally(scope, assign(scope, variable, further), (read) =>
    perhaps(read.atLeast(variable, from)),
  );
}

export function loop(scope: Scope, body: (again: Piece) => Piece, tags: Tags = {}): Piece {
  return (next) => {
    const head = newNode(scope, tags);
    return link(scope, head, body(() => head)(next));
  };
}

/** Runs the ways in an order and a number of times that the table cannot choose, but not for ever. */
export function flurry(
  scope: Scope,
  most: number,
  ways: (inner: Scope) => Way[],
  atLeastOnce?: Test,
): Piece {
  return (next) => {
    const measure = {};
    const region = { parent: scope.region, measures: [measure] };
    const inner = { ...scope, region, times: scope.times * most };
    const bodies = ways(inner);
    if (bodies.length === 0) return next;
    const once = newNode(inner, { shrinks: measure });
    const more = fork(inner, [POSSIBLY, NOTHING], [POSSIBLY, () => once])(next);
    link(inner, once, fork(inner, ...bodies)(more));
    return atLeastOnce
      ? when(
          scope,
          atLeastOnce,
          () => once,
          () => more,
        )(next)
      : tagged(scope, {})(more);
  };
}

/** The same piece, made only once for each node that follows it. */
export function reused(piece: Piece): Piece {
  const made = new Map<Node, Node>();
  return (next) => remembered(made, next, () => piece(next));
}

/** Runs a piece so many times. */
export function counted(scope: Scope, top: number, count: Amount, round: Piece): Piece {
  const left = scope.draft.vars.make(top, { local: true });
  return inOrder(
    assign(scope, left, count),
    loop(scope, (again) =>
      when(scope, isSet(left), inOrder(increase(scope, left, -1), round, again)),
    ),
    tagged(scope, { forgets: [left] }),
  );
}

/** Blocks that cards have set off. */
export interface Queued {
  due: Test;
  /** How often it can run. */
  most: number;
  run: (scope: Scope) => Piece;
}

/** Notes which blocks are due, does what comes between, and then runs them. */
export function queue(
  scope: Scope,
  entries: readonly Queued[],
  between: (due: Test[]) => Piece,
): Piece {
  const noted = entries.map((entry) => ({
    ...entry,
    bit: scope.draft.vars.make(1, { local: true }),
  }));
  const [first] = noted;
  if (!first) return between([]);
  const most = noted.reduce((sum, entry) => sum + entry.most, 0);
  const ways = (inner: Scope): Way[] =>
    noted.map(({ bit, run }) => [(read) => perhaps(read.atLeast(bit, 1)), run(inner)]);
  return inOrder(
    ...noted.map(({ bit, due }) => assign(scope, bit, (read) => asBit(due(read)))),
    between(noted.map(({ bit }) => isSet(bit))),
    most === 1
      ? when(scope, isSet(first.bit), first.run(scope))
      : flurry(scope, most, ways, (read) => truth(noted.some(({ bit }) => read.atLeast(bit, 1)))),
    tagged(scope, { forgets: noted.map(({ bit }) => bit) }),
  );
}
