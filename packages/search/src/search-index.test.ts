import { createFileCache } from "@gromit/artifact";
import { hashOf } from "@gromit/fact";
import { tempFolder } from "@gromit/testing";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { createSegmentBuilder, openIndex, updateIndex } from "./index.js";

const roleOf = (path) => (path.includes("test") ? "test" : path.endsWith(".md") ? "docs" : "source");

const definitionsIn = (text) =>
  text.split("\n").flatMap((line, at) =>
    (line.match(/(?<=function )\w+/g) ?? []).map((name) => ({
      name,
      start_line: at + 1,
      end_line: at + 1,
    })),
  );

function setUp(storage = createFileCache({ dir: tempFolder() })) {
  const analysed = [];
  const viewOf = (texts, folder = "view") => {
    const files = Object.keys(texts)
      .sort()
      .map((path) => ({ path, role: roleOf(path), key: hashOf(texts[path]) }));
    return { storage, folder, files, fingerprint: hashOf(texts) };
  };
  async function index(texts, folder) {
    const opened = await updateIndex(viewOf(texts, folder), async (files) => {
      const builder = createSegmentBuilder();
      for (const { path, key } of files) {
        const text = texts[path];
        builder.add({ key, text, definitions: definitionsIn(text), payload: text });
        analysed.push(path);
      }
      return [builder.finish()];
    });
    onTestFinished(() => opened.close());
    return opened;
  }
  return { storage, analysed, viewOf, index };
}

const rank = async (texts, query, options) =>
  (await setUp().index(texts)).search(query, options).map((hit) => hit.path);

it("prefers a path to a definition, and a definition to a use", async () => {
  const texts = {
    "a.ts": "call retry",
    "b.ts": "function retry",
    "retry.ts": "call other",
    "z.ts": "unrelated",
  };
  expect(await rank(texts, "retries")).toEqual(["retry.ts", "b.ts", "a.ts"]);
});

it("demotes tests and docs, unless they are asked for", async () => {
  const texts = { "a.md": "backoff backoff", "a.test.ts": "backoff backoff", "z.ts": "backoff other" };
  expect((await rank(texts, "backoff"))[0]).toBe("z.ts");
  expect((await rank(texts, "unit tests for backoff"))[0]).toBe("a.test.ts");
  expect((await rank(texts, "backoff documentation"))[0]).toBe("a.md");
});

it("weighs the first line above the rest", async () => {
  const texts = { "a.ts": "socket", "b.ts": "cookie" };
  expect(await rank(texts, "cookie is lost\nsocket socket")).toEqual(["b.ts", "a.ts"]);
});

it("puts a file that the query names first, and says why", async () => {
  const index = await setUp().index({ "lib/a/io.ts": "x", "lib/b/io.ts": "function crash" });
  const [first, second] = index.search("at /home/me/app/lib/a/io.ts:3");
  expect(first).toMatchObject({
    path: "lib/a/io.ts",
    reasons: ["named in the task", expect.stringMatching(/^path has/)],
  });
  expect(second.reasons).not.toContain("named in the task");
});

it("searches within a folder, and finds nothing for words that no file has", async () => {
  const texts = { "api/a.ts": "retry", "api-docs/b.ts": "retry" };
  expect(await rank(texts, "retry", { within: "api" })).toEqual(["api/a.ts"]);
  expect(await rank(texts, "the zebra")).toEqual([]);
});

it("analyses only content that it has not seen, across renames, reverts and views", async () => {
  const { index, analysed, viewOf } = setUp();
  await index({ "a.ts": "one", "b.ts": "two" });
  await index({ "a.ts": "three", "renamed.ts": "two" });
  const other = await index({ "a.ts": "one", "copy.ts": "one" }, "other");

  expect(analysed).toEqual(["a.ts", "b.ts", "a.ts"]);
  expect(other.search("one")).toHaveLength(2);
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
  expect(reopened.search("w7x9")[0].path).toBe("f7.ts");
  reopened.close();
  expect(read).toBeLessThan(total / 100);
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
        expect(updated.search("retry the queue")).toEqual(fresh.search("retry the queue"));
        expect(Object.keys(texts).map(updated.payloadOf)).toEqual(Object.values(texts));
      }
    }),
    { seed: 1, numRuns: 3 },
  );
});
