import { expect, it } from "vitest";
import { cutOutput } from "./cut-output.js";

const noise = (count) => Array.from({ length: count }, (_, index) => `step ${index}`);

it.each([
  "TypeError: x is not a function",
  "AssertionError [ERR_ASSERTION]: 1 == 3",
  "src/a.ts(3,1): error TS2322: Type 'string' is not assignable",
  "error[E0308]: mismatched types",
  "a.c:3:1: error: expected ';'",
  "panic: runtime error: index out of range",
  "E   assert 1 == 3",
  "--- FAIL: TestSum (0.00s)",
  "rm: cannot remove 'x': Is a directory",
])("keeps %s, and the end", (error) => {
  const lines = ["✓ throws a TypeError: when empty", ...noise(9), error, ...noise(50)];
  expect(cutOutput(lines, { most: 2, failed: true })).toEqual([
    { omitted: 10 },
    error,
    ...noise(3),
    { omitted: 45 },
    "step 48",
    "step 49",
  ]);
});

it("keeps a stated error, but no mere word, of a command that succeeded", () => {
  const cut = (first) => cutOutput([first, ...noise(20)], { most: 1, failed: false });
  expect(cut("Error: hidden by a pipe")).toContain("Error: hidden by a pipe");
  expect(cut("0 failed")).toEqual([{ omitted: 20 }, "step 19"]);
});

it("shows a single line sooner than a note of it", () => {
  expect(cutOutput(noise(3), { most: 2 })).toEqual(noise(3));
});
