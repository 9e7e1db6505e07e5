import { expect, it } from "vitest";
import { definitionsIn, setUp } from "../testing.js";

const search = async (texts, query, { view, ...options } = {}) =>
  (await setUp().index(texts, view)).search(query, options);
const rank = async (...args) => (await search(...args)).hits.map((hit) => hit.path);
const first = async (...args) => (await rank(...args))[0];
const historyOf = (...commits) => ({
  history: { fingerprint: "1", read: async () => commits.map(([subject, ...paths]) => ({ subject, paths })) },
});

it("prefers a path or a definition to a use", async () => {
  const texts = {
    "a.ts": "call retry",
    "b.ts": "function retry",
    "retry.ts": "call other",
    "z.ts": "unrelated",
  };
  const ranked = await rank(texts, "retries");
  expect(ranked).toHaveLength(3);
  expect(ranked.at(-1)).toBe("a.ts");
});

it("demotes tests, docs and config, unless they are asked for or are all there is", async () => {
  const texts = {
    "a.md": "backoff backoff",
    "a.test.ts": "backoff backoff",
    "a.yml": "backoff",
    "z.ts": "backoff other",
  };
  expect(await first(texts, "backoff")).toBe("z.ts");
  expect(await first(texts, "unit tests for backoff")).toBe("a.test.ts");
  expect(await first(texts, "backoff documentation")).toBe("a.md");
  expect(await first(texts, "backoff in CI")).toBe("a.yml");
  const { hits } = await search({ "a.md": "backoff" }, "backoff");
  expect(hits[0].signals).toContainEqual(expect.objectContaining({ name: "otherRole", value: 0 }));
});

it("weighs the first line above the rest, and words side by side above scattered ones", async () => {
  expect(await first({ "a.ts": "socket", "b.ts": "cookie" }, "cookie is lost\nsocket socket")).toBe("b.ts");
  expect(await first({ "a.ts": "full other disk", "b.ts": "other disk full" }, "disk full")).toBe("b.ts");
});

it.each([
  ["a path", "the crash in lib/b/io.ts", "lib/b/io.ts", "named in the task"],
  ["a symbol", "`drain()`", "lib/b/io.ts", "defines drain"],
  [
    "a trace",
    "TypeError: crash\n  at /srv/lib/b/io.ts:3:1\n  at /srv/lib/a/io.ts:9:1",
    "lib/b/io.ts",
    "in the trace",
  ],
  [
    "a failing test",
    "FAIL queue.test.ts > crash\nAssertionError: expected 1",
    "queue.ts",
    "a test in the task is named after it",
  ],
  ["a tool", "eslint rules", ".eslintrc.yml", "named after words of the task"],
])("puts first the file that %s names, and says how", async (_, query, path, reason) => {
  const texts = {
    "lib/a/io.ts": "function crash\ndrain drain drain",
    "lib/b/io.ts": "function drain\nother words",
    "queue.ts": "x",
    "queue.test.ts": "crash expected",
    "package.json": "eslint eslint rules",
    ".eslintrc.yml": "x",
  };
  const readFile = async (file) => ({ text: texts[file], definitions: definitionsIn(texts[file]) });
  const [best] = (await search(texts, query, { readFile })).hits;
  expect([best.path, best.reasons[0]]).toEqual([path, reason]);
});

it("learns from past commits what a file is for, and from imports where a cause may lie", async () => {
  const texts = { "a.ts": "wobble", "b.ts": "wobble", "shake.ts": "function shake" };
  const view = historyOf(["Stop the wobble", "b.ts"], ["Tidy", "a.ts"], ["Old", "gone.ts"]);
  expect(await first(texts, "wobble")).toBe("a.ts");
  expect(await first(texts, "wobble", { view })).toBe("b.ts");

  const importsOf = async (path) => (path === "shake.ts" ? ["b.ts"] : []);
  expect(await rank(texts, "shake has a wobble", { view: { importsOf } })).toEqual([
    "shake.ts",
    "b.ts",
    "a.ts",
  ]);
});

it("reads the history once for each fingerprint", async () => {
  const { index } = setUp();
  let reads = 0;
  const read = async () => [{ subject: `retry ${reads++}`, paths: ["a.ts"] }];
  for (const fingerprint of ["1", "1", "2"])
    await (await index({ "a.ts": "x" }, { history: { fingerprint, read } })).search("retry");
  expect(reads).toBe(2);
});

it("searches within a folder, and gives the same first hits whatever the limit", async () => {
  const texts = Object.fromEntries(
    Array.from({ length: 120 }, (_, n) => [`api/f${n}.ts`, `retry ${"word ".repeat(n)}`]),
  );
  const all = await search({ ...texts, "api-docs/b.ts": "retry" }, "retry", { within: "api", limit: 500 });
  expect(all.hits.map(({ path }) => path).sort()).toEqual(Object.keys(texts).sort());
  expect(all.hits.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1);
  expect(
    (await search({ ...texts, "api-docs/b.ts": "retry" }, "retry", { within: "api", limit: 3 })).hits,
  ).toEqual(all.hits.slice(0, 3));
});

it("calls a match weak when the best file has little of the query", async () => {
  const texts = { "a.ts": "send the retry", "b.ts": "send 重试次数", "c.ts": "send" };
  expect(await search(texts, "the zebra")).toMatchObject({ hits: [], isWeak: true });
  expect((await search(texts, "send a welcome email after signup")).isWeak).toBe(true);
  expect((await search(texts, "send a retry email")).isWeak).toBe(false);
  expect((await search(texts, "重试次数太多了")).isWeak).toBe(false);
});

it("ranks the parts of a file by their words, their names and the line of a trace", async () => {
  const text = [
    "function open",
    "path mode",
    "",
    "function close",
    "flush buffer",
    "",
    ...Array(90).fill("filler"),
  ].join("\n");
  const spans = [
    [1, 2],
    [4, 5],
    [90, 91],
  ].map(([start, end]) => ({ start, end }));
  async function likeliest(query) {
    const odds = (await search({ "io.ts": text }, query))
      .rankSpans("io.ts", spans)
      .map(({ likelihood }) => likelihood);
    return odds.indexOf(Math.max(...odds));
  }
  expect(await likeliest("the buffer isn't flushed")).toBe(1);
  expect(await likeliest("`open` fails")).toBe(0);
  expect(await likeliest("it fails\n at io.ts:91:3")).toBe(2);
});
