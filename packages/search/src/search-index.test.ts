import fc from "fast-check";
import { expect, it } from "vitest";
import { openIndex } from "./internal.js";
import { setUp } from "./testing.js";

it("analyses only content that it has not seen, across renames, reverts and views", async () => {
  const { index, analysed, viewOf } = setUp();
  await index({ "a.ts": "one", "b.ts": "two" });
  await index({ "a.ts": "three", "renamed.ts": "two" });
  const other = await index({ "a.ts": "one", "copy.ts": "one" }, { folder: "other" });

  expect(analysed).toEqual(["a.ts", "b.ts", "a.ts"]);
  expect((await other.search("one")).hits).toHaveLength(2);
  expect(openIndex(viewOf({ "a.ts": "edited", "renamed.ts": "two" }))).toBeUndefined();
});

it("reads a small part of a large index to answer", async () => {
  const { storage, index, viewOf } = setUp();
  const words = (file) => Array.from({ length: 300 }, (_, word) => `w${file}x${word}`).join(" ");
  const texts = Object.fromEntries(Array.from({ length: 200 }, (_, file) => [`f${file}.ts`, words(file)]));
  await index(texts);

  let [read, total] = [0, 0];
  const open = (name) => {
    const entry = storage.open(name);
    total += entry.size;
    const counted = (offset, length) => {
      read += length;
      return entry.read(offset, length);
    };
    return { ...entry, read: counted };
  };
  const reopened = openIndex({ ...viewOf(texts), storage: { ...storage, open } });
  expect((await reopened.search("w7")).hits[0].path).toBe("f7.ts");
  reopened.close();
  expect(read).toBeLessThan(total / 100);
});

it("opens no segment that holds only earlier versions of a file", async () => {
  const { storage, index, viewOf } = setUp();
  const getTexts = (edit) => ({ "a.ts": `edit${edit}`, "b.ts": "steady" });
  for (const edit of [1, 2, 3]) await index(getTexts(edit));

  const opened = [];
  const open = (name) => {
    opened.push(name);
    return storage.open(name);
  };
  const reopened = openIndex({ ...viewOf(getTexts(3)), storage: { ...storage, open } });
  expect((await reopened.search("edit3 steady")).hits).toHaveLength(2);
  reopened.close();

  const [first, , last] = storage.list("segments").map((name) => `segments/${name}`);
  expect(opened.filter((name) => name.startsWith("segments/"))).toEqual([first, last]);
});

it("merges the small segments that are in use, and leaves those of a file that is edited again and again", async () => {
  const { storage, index } = setUp();
  const texts = { "a.ts": "steady" };
  for (let edit = 0; edit < 10; edit++) await index({ ...texts, "b.ts": `edit${edit}` });
  expect(storage.list("segments")).toHaveLength(10);

  for (let file = 0; file < 4; file++) await index(Object.assign(texts, { [`${file}.ts`]: `new${file}` }));
  expect(storage.list("segments")).toHaveLength(10);
});

it("stays bounded while a file is rewritten many times", async () => {
  const { storage, index } = setUp();
  for (let edit = 0; edit < 100; edit++) await index({ "a.ts": `edit${edit} ${"word ".repeat(5000)}` });

  const entries = storage.list("segments").map((name) => storage.open(`segments/${name}`));
  for (const entry of entries) entry.close();
  expect(entries.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(15 * 25_000);
});

it("answers after any series of changes exactly as an index built from nothing", async () => {
  const word = fc.constantFrom(
    "retry",
    "function retry",
    "queue",
    "function drainQueue",
    "filler ".repeat(9000),
  );
  const text = fc.tuple(fc.array(word, { maxLength: 4 }), fc.nat(30)).map((parts) => parts.flat().join(" "));
  const tree = fc.dictionary(fc.constantFrom("a.ts", "b.ts", "queue/c.ts", "d.test.ts", "retry.md"), text, {
    minKeys: 2,
  });

  await fc.assert(
    fc.asyncProperty(fc.array(tree, { minLength: 25, maxLength: 30 }), async (trees) => {
      const { index } = setUp();
      for (const texts of trees) {
        const [updated, fresh] = [await index(texts), await setUp().index(texts)];
        expect((await updated.search("retry the queue")).hits).toEqual(
          (await fresh.search("retry the queue")).hits,
        );
      }
    }),
    { seed: 1, numRuns: 3 },
  );
});

it("asks for the keys of edited files alone, unless the stored index is another view's", async () => {
  const { index, viewOf } = setUp();
  const texts = { "a.ts": "queue", "b.ts": "retry", "c.ts": "drain" };
  const edited = { ...texts, "b.ts": "queue queue" };
  async function update(sinceFingerprint) {
    await index(texts);
    const asked = new Set();
    const { files } = viewOf(edited);
    const findKeys = (file) => asked.add(file) && files[file];
    const updated = await index(edited, { findKeys, edited: { sinceFingerprint, files: [1] } });
    return { asked: [...asked], hits: (await updated.search("queue")).hits };
  }
  const { hits } = await (await setUp().index(edited)).search("queue");

  expect(await update(viewOf(texts).fingerprint)).toEqual({ asked: [1], hits });
  expect(await update("another")).toEqual({ asked: [0, 1, 2], hits });
});
