import type { Node } from "../model/graph.ts";

interface Visit {
  node: Node;
  rest: Node[];
  index: number;
  low: number;
}

/** The strongly connected components that the roots lead to, each before those that it leads to. */
export function componentsOf(roots: readonly Node[], next: (node: Node) => Node[]): Node[][] {
  const components: Node[][] = [];
  const indexes = new Map<Node, number>();
  const open: Node[] = [];
  const path: Visit[] = [];
  const enter = (node: Node): void => {
    const index = indexes.size;
    indexes.set(node, index);
    open.push(node);
    // Visiting the furthest first leaves the components close to the order of the script.
    path.push({ node, rest: next(node).sort((a, b) => b.order - a.order), index, low: index });
  };
  for (const root of roots) {
    if (!indexes.has(root)) enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const node = visit.rest.pop();
      if (node) {
        const index = indexes.get(node);
        if (index === undefined) enter(node);
        else visit.low = Math.min(visit.low, index);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.low = Math.min(parent.low, visit.low);
      if (visit.low < visit.index) continue;
      const component = open.splice(open.lastIndexOf(visit.node));
      for (const member of component) indexes.set(member, Infinity);
      components.push(component);
    }
  }
  return components.reverse();
}
