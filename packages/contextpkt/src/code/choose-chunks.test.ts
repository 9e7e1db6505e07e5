import { expect, it } from "vitest";
import { chooseChunks } from "./choose-chunks.js";

/** A file of chunks of twenty lines, with these likelihoods. */
function listShown(weights, file = {}, definition = undefined) {
  const allChunks = weights.map((weight, at) => ({
    start: at * 20 + 1,
    end: at * 20 + 20,
    inside: [],
    weight,
    hasWords: true,
    definition,
  }));
  const shown = chooseChunks({
    path: "a.js",
    text: Array(weights.length * 20).fill("const line = someLongExpression(1);"),
    likelihood: 1,
    weight: 1,
    scale: 1,
    isLeader: false,
    pointers: [],
    allChunks,
    chunks: allChunks.toSorted((left, right) => right.weight - left.weight),
    ...file,
  });
  return shown.map(({ start }) => (start - 1) / 20);
}

it("stops at the one chunk that is sure", () => {
  expect(listShown([0.015, 0.97, 0.015])).toEqual([1]);
  expect(listShown([0.3, 0.4, 0.3])).toEqual([1, 0, 2]);
});

it("shows less of a file as it gets less likely, but something of a leader", () => {
  const weights = [0.7, 0.25, 0.05];
  expect(listShown(weights, { likelihood: 0.06, weight: 0.2 })).toEqual([0, 1]);
  expect(listShown(weights, { likelihood: 0.02, weight: 0.2 })).toEqual([]);
  expect(listShown(weights, { likelihood: 0.02, weight: 0.2, scale: 2 })).toEqual([0, 1]);
  expect(listShown(weights, { likelihood: 0.02, isLeader: true })).toEqual([0]);
});

it("shows no file for its imports alone", () => {
  const definition = { name: "pay", kind: "function", depth: 0, start_line: 21, end_line: 40 };
  const listWithImports = (weights) => {
    const chunks = weights.map((weight, at) => ({
      start: at * 20 + 1,
      end: at * 20 + 20,
      inside: [],
      weight,
    }));
    const allChunks = [chunks[0], { ...chunks[1], definition }];
    return listShown(weights, { allChunks, chunks: allChunks });
  };
  expect(listWithImports([0.99, 0.01])).toEqual([]);
  expect(listWithImports([0.6, 0.4])).toEqual([0, 1]);
});

it("shows what a task names, and beside it only what is nearly the likeliest", () => {
  const pointers = [{ path: "a.js", around: { start: 45, end: 45 } }];
  expect(listShown([0.01, 0.79, 0.05, 0.15], { pointers })).toEqual([2, 1]);
});

it("shows two chunks at most beside what a task names, and not the imports", () => {
  const pointers = [{ path: "a.js", around: { start: 45, end: 45 } }];
  expect(listShown([0.25, 0.2, 0.1, 0.17, 0.15, 0.13], { pointers })).toEqual([2, 1, 3]);
});

it("shows a few chunks of a long table, and as many of a function as are worth it", () => {
  const listOf = (kind) => listShown(Array(8).fill(0.125), {}, { name: "codes", kind });
  expect([listOf("variable").length, listOf("function").length]).toEqual([4, 8]);
});
