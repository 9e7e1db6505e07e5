/** Each node's successors. A successor that is no key is ignored. */
export type Edges = ReadonlyMap<string, readonly string[]>;

/** The groups of two or more nodes that all reach each other, largest first. Kosaraju's way, with no recursion. */
export function findComponents(edges: Edges): string[][] {
  const reversed = new Map([...edges.keys()].map((node): [string, string[]] => [node, []]));
  for (const [node, targets] of edges) for (const target of targets) reversed.get(target)?.push(node);

  const visited = new Set<string>();
  const finished = [...edges.keys()].flatMap((node) => postOrder(node, edges, visited));
  const placed = new Set<string>();
  return finished
    .reverse()
    .map((node) => postOrder(node, reversed, placed).sort())
    .filter((component) => component.length > 1)
    .sort((left, right) => right.length - left.length);
}

function postOrder(start: string, edges: Edges, seen: Set<string>): string[] {
  if (seen.has(start)) return [];
  seen.add(start);
  const order: string[] = [];
  const stack = [{ node: start, next: 0 }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const target = edges.get(top.node)?.[top.next++];
    if (target === undefined) {
      order.push(top.node);
      stack.pop();
    } else if (edges.has(target) && !seen.has(target)) {
      seen.add(target);
      stack.push({ node: target, next: 0 });
    }
  }
  return order;
}

/** The nodes of a shortest way from `start` back to it, with `start` first. */
export function findShortestCycle(start: string, edges: Edges): string[] {
  const ways = new Map([[start, [start]]]);
  for (const [node, way] of ways) {
    for (const target of edges.get(node) ?? []) {
      if (target === start) return way;
      if (!ways.has(target)) ways.set(target, [...way, target]);
    }
  }
  return [];
}
