import fc from "fast-check";
import { expect, it } from "vitest";
import { chunkFile } from "./chunks.js";

const define = (name, start_line, end_line, depth = 0) => ({
  name,
  kind: "function",
  start_line,
  end_line,
  depth,
});
const spans = (chunks) => chunks.map(({ start, end, inside }) => [`${start}-${end}`, ...inside].join(" "));

it("keeps a definition whole, with the comment above it", () => {
  const lines = ["import a", "", "// Why.", "function f() {", "", "}", "run()"];
  expect(spans(chunkFile(lines, [define("f", 4, 6)]))).toEqual(["1-1", "3-6", "7-7"]);
});

it("cuts a large class into its members, each knowing where it is", () => {
  const definitions = [define("Big", 1, 80), define("one", 3, 40, 1), define("two", 41, 80, 1)];
  expect(spans(chunkFile(Array(80).fill("code"), definitions))).toEqual(["1-2", "3-40 Big", "41-80 Big"]);
});

it("puts every line that isn't blank in exactly one chunk", () => {
  const lines = fc.array(fc.constantFrom("", "code", "  code", "# note"), { maxLength: 300, size: "max" });
  const definition = fc.tuple(fc.integer({ min: 1, max: 300 }), fc.nat(200), fc.nat(1));
  fc.assert(
    fc.property(lines, fc.array(definition), (text, found) => {
      const definitions = found
        .filter(([start]) => start <= text.length)
        .sort(([left], [right]) => left - right)
        .map(([start, length, depth]) => define("d", start, start + length, depth));
      const covered = chunkFile(text, definitions).flatMap(({ start, end }) =>
        Array.from({ length: end - start + 1 }, (_, at) => start + at),
      );
      expect(covered.filter((line) => text[line - 1] !== "")).toEqual(
        text.flatMap((line, at) => (line ? [at + 1] : [])),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("reads each definition a few times, however many long ones there are", () => {
  const count = 300;
  let reads = 0;
  const definitions = Array.from({ length: count }, (_, index) => ({
    ...define(`step${index}`, 60 * index + 1, 60 * index + 60),
    get depth() {
      reads++;
      return 0;
    },
  }));
  expect(chunkFile(Array(60 * count).fill("code"), definitions)).toHaveLength(count);
  expect(reads).toBeLessThan(5 * count);
});

it("cuts a long docstring apart from its code, and leaves a short one in it", () => {
  const cut = (length) => {
    const lines = ["def fit(x):", '    """', ...Array(length).fill("    Words."), '    """', "    return x"];
    const definition = { name: "fit", kind: "function", depth: 0, start_line: 1, end_line: lines.length };
    return chunkFile(lines, [definition]).map(({ start, end, inside, commentShare }) => [
      start,
      end,
      inside,
      commentShare,
    ]);
  };
  expect(cut(4)).toEqual([[1, 8, [], 0.75]]);
  expect(cut(20)).toEqual([
    [1, 1, [], 0],
    [2, 23, ["fit"], 1],
    [24, 24, ["fit"], 0],
  ]);
});

it("cuts a long table between its entries, and not at a blank line inside one", () => {
  const entry = ["add(", "    help=<<", "    One.", "", "    Two.", "    >>,", ")"];
  const lines = Array(12).fill(entry).flat();
  expect(spans(chunkFile(lines, []))).toEqual(["1-28", "29-56", "57-84"]);
});
