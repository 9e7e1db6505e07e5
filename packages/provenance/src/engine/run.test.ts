import { expect, it } from "vitest";
import { createEngine, jsonCodec } from "../engine.js";

const text = {
  name: "text",
  stamp: (files, path) => files[path] ?? "",
  read: (files, path) => files[path] ?? "",
};
const define = (name, inputs, derive) => ({ name, version: 1, inputs, codec: jsonCodec(), derive });
const words = define("words", [text], async (step) => (await step.get(text, step.key)).split(" ").length);
const total = define("total", [text, words], async (step) => {
  let sum = 0;
  for (const path of (await step.get(text, "list")).split(",")) sum += await step.get(words, path);
  return sum;
});

/** Each query is a new engine on one storage, as each command is a new process. */
function setUp(stored = new Map()) {
  const storage = { read: (name) => stored.get(name), write: (name, bytes) => void stored.set(name, bytes) };
  return async (files, derivation = total) => {
    const run = createEngine(storage).start(files);
    const value = await run.get(derivation);
    run.finish();
    return { value, derived: run.derived, lineage: await run.trace(derivation) };
  };
}

const FILES = { list: "a,b", a: "one two", b: "three" };

it("derives only what read a changed input, and stops where a result is unchanged", async () => {
  const query = setUp();
  expect(await query(FILES)).toMatchObject({ value: 3, derived: ["words[a]", "words[b]", "total"] });
  expect(await query({ ...FILES, unread: "x" })).toMatchObject({ value: 3, derived: [] });
  expect(await query({ ...FILES, a: "other words" })).toMatchObject({ value: 3, derived: ["words[a]"] });
  expect(await query({ ...FILES, a: "one" })).toMatchObject({ value: 2, derived: ["words[a]", "total"] });
});

it("doesn't refresh an input that is no longer needed", async () => {
  const query = setUp();
  await query(FILES);
  expect(await query({ list: "a", a: "one two", b: "changed too" })).toMatchObject({
    value: 2,
    derived: ["total"],
  });
});

it("derives again for a new version, and says what a result came from", async () => {
  const query = setUp();
  await query(FILES);
  const { derived, lineage } = await query(FILES, { ...total, version: 2 });
  expect(derived).toEqual(["total"]);
  expect(lineage).toEqual({
    version: 2,
    inputs: { "text[list]": "a,b", "words[a]": expect.any(String), "words[b]": expect.any(String) },
  });
});

it("keeps neither a discarded result nor, once that comes out otherwise, what was made from it", async () => {
  const query = setUp();
  let isShortOfMemory = true;
  const flaky = define("flaky", [], async (step) => {
    if (isShortOfMemory) step.discard();
    return isShortOfMemory ? "partial" : "whole";
  });
  const shown = define("shown", [flaky], (step) => step.get(flaky));
  expect((await query({}, shown)).value).toBe("partial");
  isShortOfMemory = false;
  expect((await query({}, shown)).value).toBe("whole");
});

it("offers the last result for updating, and refuses an input that isn't declared", async () => {
  const query = setUp();
  const log = define("log", [text], async (step) => [...(step.previous() ?? []), await step.get(text, "a")]);
  await query({ a: "first" }, log);
  expect((await query({ a: "second" }, log)).value).toEqual(["first", "second"]);
  await expect(query(FILES, { ...total, inputs: [text] })).rejects.toThrow("total reads words");
});

it("stores only the new inputs of a large result that came out the same, and never takes them for another's", async () => {
  const stored = new Map();
  const query = setUp(stored);
  const padded = define("padded", [text], async (step) => (await step.get(text, "a")).trim().repeat(100_000));
  await query({ a: "x" }, padded);
  const first = stored.get("padded");

  expect((await query({ a: "x " }, padded)).derived).toEqual(["padded"]);
  expect(stored.get("padded")).toBe(first);
  expect((await query({ a: "x " }, padded)).derived).toEqual([]);

  expect((await query({ a: "y" }, padded)).value[0]).toBe("y");
  expect((await query({ a: "x " }, padded)).value[0]).toBe("x");
});
