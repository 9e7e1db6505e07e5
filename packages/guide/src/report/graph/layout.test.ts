import fc from "fast-check";
import { expect, it } from "vitest";
import { layOutGraph } from "./layout.js";

function layOut(pairs) {
  const edges = pairs.map(([from, to]) => ({ from, to, imports: 1 }));
  return layOutGraph(
    { nodes: [...new Set(pairs.flat())], edges, omitted: 0 },
    (path) => 60 + path.length * 20,
  );
}

it("puts importers above what they import, and lets the weakest edge of a cycle point up", () => {
  const { nodes, routes } = layOut([
    ["web", "api"],
    ["api", "db"],
    ["db", "web"],
  ]);
  expect(["web", "api", "db"].map((path) => nodes.get(path).layer)).toEqual([0, 1, 2]);
  expect([...routes.values()].at(-1).map(({ layer }) => layer)).toEqual([2, 1, 0]);
});

it("keeps modules and edges apart and inside the picture, in any graph", () => {
  const name = fc.nat(17).map(String);
  const pairs = fc.array(
    fc.tuple(name, name).filter(([from, to]) => from !== to),
    { minLength: 1, maxLength: 30, size: "max" },
  );
  fc.assert(
    fc.property(pairs, (edges) => {
      const { width, routes } = layOut(edges);
      const slots = [...new Set([...routes.values()].flat())].sort((a, b) => a.layer - b.layer || a.x - b.x);
      for (const [at, slot] of slots.entries()) {
        const before = slots[at - 1];
        const limit = before?.layer === slot.layer ? before.x + before.width / 2 + 10 : -0.01;
        expect(slot.x - slot.width / 2).toBeGreaterThan(limit);
        expect(slot.x + slot.width / 2).toBeLessThanOrEqual(width);
      }
    }),
    { seed: 1 },
  );
});
