import fc from "fast-check";
import { expect, it } from "vitest";
import { layOutTiles } from "./tiles.js";

const BOX = { x: 0, y: 0, width: 600, height: 400 };
const filesOf = (sizes) => Object.entries(sizes).map(([path, lines]) => ({ path, lines, commits: 0 }));

it("gives area by lines, passes through lone folders, and gathers crumbs", () => {
  const tiles = layOutTiles(
    filesOf({ "src/main/a.ts": 3000, "src/main/b.ts": 1000, "c.ts": 1998, d: 1, e: 1 }),
    BOX,
  );
  expect(tiles.map(({ name }) => name)).toEqual(["src/main/", "a.ts", "b.ts", "c.ts", "+2"]);
  const [folder, a, b] = tiles.map(({ width, height }) => width * height);
  expect(folder).toBeCloseTo(160_000);
  expect(a / b).toBeCloseTo(3);
});

it("puts every file in one tile, inside the box", () => {
  const folder = fc.array(fc.constantFrom("a/", "ab/", "c/"), { maxLength: 4 });
  const file = fc.tuple(folder, fc.integer({ min: 1, max: 9999 }));
  fc.assert(
    fc.property(fc.array(file, { minLength: 1, maxLength: 200, size: "max" }), (drawn) => {
      const files = drawn.map(([folders, lines], n) => ({ path: folders.join("") + n, lines, commits: 0 }));
      const tiles = layOutTiles(files, BOX).filter(({ isOpen }) => !isOpen);
      const pathsOf = (some) => some.map(({ path }) => path).sort();
      expect(pathsOf(tiles.flatMap((tile) => tile.files))).toEqual(pathsOf(files));
      for (const { x, y, width, height } of tiles) {
        expect(Math.min(x, y, width, height, 600 - x - width, 400 - y - height)).toBeGreaterThan(-0.01);
      }
    }),
    { seed: 1 },
  );
});
