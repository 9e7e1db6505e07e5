import { expect, it } from "vitest";
import { createTestFinder } from "./find-tests.js";

it("finds the tests of 10,000 files of one name without comparing each with all the others", () => {
  const folders = Array.from({ length: 10_000 }, (_, n) => `src/part${n}`);
  const files = folders.flatMap((folder) => [
    { path: `${folder}/view.ts`, role: "source", language: "TypeScript" },
    { path: `${folder}/view.test.ts`, role: "test", language: "TypeScript" },
  ]);
  const findTests = createTestFinder(files, { importersOf: () => [], importsOf: () => [] });

  const found = folders.flatMap((folder) => findTests(`${folder}/view.ts`).map(({ path }) => path));
  expect(found).toEqual(folders.map((folder) => `${folder}/view.test.ts`));
});
