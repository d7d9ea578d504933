import type { Node } from "../model/graph.ts";

/**
 * Visits nodes until none is left to visit: the earliest in the script first (`1`) or the latest
 * (`-1`), so that an inner loop settles before what depends on it.
 */
export function work(
  nodes: readonly Node[],
  direction: 1 | -1,
  visit: (node: Node, add: (node: Node) => void) => void,
): void {
  const heap: Node[] = [];
  const waiting = new Set<Node>();
  const precedes = (a: Node | undefined, b: Node | undefined): boolean =>
    a !== undefined && b !== undefined && (a.order - b.order) * direction > 0;
  const add = (node: Node): void => {
    if (waiting.has(node)) return;
    waiting.add(node);
    let at = heap.length;
    for (; at > 0 && precedes(node, heap[(at - 1) >> 1]); at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1] as Node;
    heap[at] = node;
  };
  nodes.forEach(add);
  for (let first = heap[0]; first; first = heap[0]) {
    const last = heap.pop() as Node;
    let at = 0;
    for (let child = 1; child < heap.length; child = at * 2 + 1) {
      if (precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], last)) break;
      heap[at] = heap[child] as Node;
      at = child;
    }
    if (heap.length > 0) heap[at] = last;
    waiting.delete(first);
    visit(first, add);
  }
}
