import type { Dependency, ModuleGraph } from "../../module-graph.js";
import { assignLayers } from "./layers.js";

const PER_LAYER = 5;
const GAP = 26;
const SWEEPS = 12;

/** A module's place, or a point at which a long edge passes between the modules of a layer. */
export interface Slot {
  readonly layer: number;
  readonly width: number;
  /** Of its centre. */
  x: number;
}

export interface GraphLayout {
  readonly width: number;
  readonly layers: number;
  readonly nodes: ReadonlyMap<string, Slot>;
  /** For each edge, a slot in every layer from its importer's to its target's. */
  readonly routes: ReadonlyMap<Dependency, readonly Slot[]>;
}

/** A layered drawing, in which no two modules overlap and no edge runs through one. */
export function layOutGraph(graph: ModuleGraph, widthOf: (path: string) => number): GraphLayout {
  const nodes = new Map<string, Slot>();
  for (const [path, layer] of assignLayers(graph, PER_LAYER))
    nodes.set(path, { layer, width: widthOf(path), x: 0 });

  const routes = new Map<Dependency, Slot[]>();
  for (const edge of graph.edges) {
    const [from, to] = [nodes.get(edge.from), nodes.get(edge.to)];
    if (!from || !to) continue;
    const step = Math.sign(to.layer - from.layer);
    const between = Array.from({ length: Math.abs(to.layer - from.layer) - 1 }, (_, at) => ({
      layer: from.layer + step * (at + 1),
      width: 0,
      x: 0,
    }));
    routes.set(edge, [from, ...between, to]);
  }

  const slots = [...new Set([...nodes.values(), ...[...routes.values()].flat()])];
  const layers = Math.max(...slots.map(({ layer }) => layer)) + 1;
  const rows = Array.from({ length: layers }, (_, at) => slots.filter(({ layer }) => layer === at));
  arrange(rows, [...routes.values()]);

  const left = Math.min(...slots.map(({ x, width }) => x - width / 2));
  for (const slot of slots) slot.x -= left;
  return { width: Math.max(...slots.map(({ x, width }) => x + width / 2)), layers, nodes, routes };
}

/** Sweeps down and up, moving each slot towards those that it is joined to, which untangles the edges. */
function arrange(rows: readonly Slot[][], routes: readonly Slot[][]): void {
  const joined = (slot: Slot) =>
    routes.flatMap((route) => {
      const at = route.indexOf(slot);
      return at === -1 ? [] : [route[at - 1] ?? [], route[at + 1] ?? []].flat();
    });
  for (const row of rows) spread(row);
  for (let sweep = 0; sweep < SWEEPS * 2; sweep++) {
    const step = sweep % 2 === 0 ? 1 : -1;
    for (const row of step === 1 ? rows : rows.toReversed()) {
      for (const slot of row) {
        // The order settles by looking one way at a time, and then the positions by looking both ways.
        const pulls = joined(slot).filter(({ layer }) => sweep >= SWEEPS || layer === slot.layer - step);
        if (pulls.length > 0) slot.x = mean(pulls);
      }
      spread(row.sort((left, right) => left.x - right.x));
    }
  }
}

/** Packs a row from left to right, centred on where its slots would like to be. */
function spread(row: readonly Slot[]): void {
  const runs: Slot[][] = [];
  const wanted = new Map(row.map((slot) => [slot, slot.x]));
  const pack = (run: readonly Slot[]) => {
    let edge = 0;
    for (const slot of run) {
      slot.x = edge + slot.width / 2;
      edge += slot.width + GAP;
    }
    const shift = mean(run.map((slot) => ({ x: (wanted.get(slot) ?? 0) - slot.x })));
    for (const slot of run) slot.x += shift;
  };
  for (const slot of row) {
    let run = [slot];
    while (touches(runs.at(-1)?.at(-1), run[0])) {
      run = [...(runs.pop() ?? []), ...run];
      pack(run);
    }
    runs.push(run);
  }
}

function touches(left: Slot | undefined, right: Slot | undefined): boolean {
  return !!left && !!right && right.x - left.x < (left.width + right.width) / 2 + GAP;
}

function mean(points: readonly { x: number }[]): number {
  return points.reduce((sum, { x }) => sum + x, 0) / points.length;
}
