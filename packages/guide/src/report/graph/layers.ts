import type { ModuleGraph } from "../../module-graph.js";

/** Puts importers above what they import, with at most `perLayer` modules side by side. */
export function assignLayers({ nodes, edges }: ModuleGraph, perLayer: number): Map<string, number> {
  // The strongest imports get to point down. One that would close a cycle is left to point up.
  const importers = new Map(nodes.map((node) => [node, [] as string[]]));
  const isAbove = (upper: string, lower: string) => {
    const reached = new Set([lower]);
    for (const node of reached) for (const importer of importers.get(node) ?? []) reached.add(importer);
    return reached.has(upper);
  };
  for (const { from, to } of edges) if (!isAbove(to, from)) importers.get(to)?.push(from);

  const layers = new Map<string, number>();
  const hasRoom = (layer: number) =>
    [...layers.values()].filter((taken) => taken === layer).length < perLayer;
  const place = (node: string): number => {
    let layer = layers.get(node);
    if (layer !== undefined) return layer;
    layer = Math.max(-1, ...(importers.get(node) ?? []).map(place)) + 1;
    while (!hasRoom(layer)) layer++;
    layers.set(node, layer);
    return layer;
  };
  for (const node of nodes) place(node);

  // That leaves every module as high as it can be, so each now sinks to just above what it imports.
  for (const [node, layer] of [...layers].reverse()) {
    const imported = nodes.filter((other) => importers.get(other)?.includes(node));
    if (imported.length <= (importers.get(node) ?? []).length) continue;
    let lowest = Math.min(...imported.map(place)) - 1;
    while (lowest > layer && !hasRoom(lowest)) lowest--;
    layers.set(node, lowest);
  }
  return layers;
}
