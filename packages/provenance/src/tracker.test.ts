import { createInMemoryStore } from "@gromit/artifact";
import { expect, it } from "vitest";
import { createTracker, hasInputs } from "./tracker.js";

const state = { extractor: "make", extractor_version: "1", input_hashes: { a: "1", b: "2" } };
const first = { name: "f-1", subject: "fact", git_sha: "aaa", timestamp: "monday", ...state };
const later = { ...first, git_sha: "bbb", timestamp: "tuesday" };

async function setUp() {
  const tracker = createTracker({ artifacts: createInMemoryStore(), cell: { name: "c", dir: "c" } });
  await tracker.record([first]);
  return tracker;
}

it("tells a record's inputs by content and extractor version, in any order", () => {
  expect(hasInputs(first, { ...state, input_hashes: { b: "2", a: "1" } })).toBe(true);
  expect(hasInputs(first, { ...state, input_hashes: { a: "1", b: "3" } })).toBe(false);
  expect(hasInputs(first, { ...state, extractor_version: "2" })).toBe(false);
});

it("keeps an unchanged record as it is, and a changed fact's first timestamp", async () => {
  const tracker = await setUp();
  await tracker.record([later]);
  expect(await tracker.check("f-1")).toEqual(first);

  await tracker.record([{ ...later, input_hashes: {} }]);
  expect(await tracker.check("f-1")).toMatchObject({ git_sha: "bbb", timestamp: "monday" });
});

it("drops other records only when asked to prune", async () => {
  const tracker = await setUp();
  await tracker.record([{ ...later, name: "f-2" }]);
  expect(await tracker.list()).toHaveLength(2);
  await tracker.record([first], { prune: true });
  expect(await tracker.list()).toEqual([first]);
});
