import fc from "fast-check";
import { expect, it } from "vitest";
import { createRunFinder } from "./line-runs.js";

it("finds a run of lines just where a search of the text does", () => {
  const line = fc.constantFrom("a", "ab", "");
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1 }),
      fc.array(line, { minLength: 1, maxLength: 3 }),
      (lines, run) => {
        expect(createRunFinder(lines)(run)).toBe(`\n${lines.join("\n")}\n`.includes(`\n${run.join("\n")}\n`));
      },
    ),
    { seed: 1 },
  );
});

it("finds each of 200,000 definitions without searching the file for it", () => {
  const definitions = Array.from({ length: 200_000 }, (_, n) => [`function f${n}() {`, "}"]);
  expect(definitions.every(createRunFinder(definitions.flat()))).toBe(true);
});
