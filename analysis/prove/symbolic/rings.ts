import { memo } from "../memo.ts";
import { EMPTY, type States } from "./bdd.ts";
import type { Node } from "./graph.ts";

/** The sets that a fixpoint has had at each node, numbered in the order in which it found them. */
export class Rings {
  private readonly byNode = new Map<Node, { number: number; states: States }[]>();
  private count = 0;

  add(node: Node, states: States): void {
    memo(this.byNode, node, () => []).push({ number: this.count++, states });
  }

  /** The number of the first set at a node that passes a test, or `Infinity`. */
  first(node: Node, test: (states: States) => boolean): number {
    return this.byNode.get(node)?.find(({ states }) => test(states))?.number ?? Infinity;
  }

  /** What had been found at a node before the set with a number. */
  before(node: Node, number: number): States {
    return this.byNode.get(node)?.findLast((ring) => ring.number < number)?.states ?? EMPTY;
  }
}
