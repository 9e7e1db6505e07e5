import { expect, it } from "vitest";
import { sampleDefinitions } from "./sample.js";

const define = (name: string, line: number, kind = "method") => ({
  path: "a",
  line,
  name,
  kind,
  uses: [{ path: "b", line }],
});
const unique = Array.from({ length: 40 }, (_, line) => define(`name${line}`, line));
const shared = Array.from({ length: 40 }, (_, line) => define("save", line));

it("draws two in five with a namesake, the same for the same seed", () => {
  const draw = (seed: number) => sampleDefinitions([...unique, ...shared], { sample: 50, seed });
  expect(draw(1)).toHaveLength(50);
  expect(draw(1).filter(({ name }) => name === "save")).toHaveLength(20);
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
});

it("makes up the number when either group runs short", () => {
  expect(sampleDefinitions(unique, { sample: 10, seed: 1 })).toHaveLength(10);
  expect(sampleDefinitions(shared, { sample: 10, seed: 1 })).toHaveLength(10);
});

it("counts an unused definition as a namesake but never draws it, and keeps a class apart from its constructor", () => {
  const all = [
    define("save", 1),
    { ...define("save", 2), uses: [] },
    define("Cart", 3, "class"),
    define("Cart", 4, "constructor"),
  ];
  const drawn = sampleDefinitions(all, { sample: 10, seed: 1 }).map(({ line, hasNamesake }) => [
    line,
    hasNamesake,
  ]);
  expect(Object.fromEntries(drawn)).toEqual({ 1: true, 3: false, 4: false });
});
