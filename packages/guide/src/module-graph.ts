import type { Architecture } from "@gromit/fact/contract";
import { compareText } from "@gromit/text/internal";

export type Dependency = Architecture["dependencies"][number];

/** As much of the imports between modules as a picture can hold. */
export interface ModuleGraph {
  /** Module paths, each at an end of some edge. */
  readonly nodes: readonly string[];
  /** Strongest first. */
  readonly edges: readonly Dependency[];
  /** How many edges between source modules were left out. */
  readonly omitted: number;
}

/** The most connected source modules and their strongest imports. */
export function moduleGraph(
  { modules, dependencies }: Architecture,
  most: { nodes: number; edges: number },
): ModuleGraph {
  const sources = new Set(modules.filter(({ role }) => role === "source").map(({ path }) => path));
  const all = dependencies

    .filter(({ from, to }) => from !== to && sources.has(from) && sources.has(to))
    .sort(
      (left, right) =>
        right.imports - left.imports || compareText(left.from, right.from) || compareText(left.to, right.to),
    );

  const weights = new Map<string, number>();
  for (const { from, to, imports } of all) {
    for (const path of [from, to]) weights.set(path, (weights.get(path) ?? 0) + imports);
  }
  const central = [...weights]
    .sort(([, left], [, right]) => right - left)
    .slice(0, most.nodes)
    .map(([path]) => path);
  const among = all.filter(({ from, to }) => central.includes(from) && central.includes(to));

  // Each module's own strongest import comes first, or one large module would take every edge.
  const own = central.flatMap(
    (path) => among.find(({ from }) => from === path) ?? among.find(({ to }) => to === path) ?? [],
  );
  const kept = new Set([...new Set([...own, ...among])].slice(0, most.edges));
  const edges = among.filter((edge) => kept.has(edge));
  return {
    nodes: central.filter((path) => edges.some(({ from, to }) => from === path || to === path)),
    edges,
    omitted: all.length - edges.length,
  };
}
