import { expect, it, onTestFinished } from "vitest";
import { Reader } from "../match/reader.js";
import { parseQuery } from "../query/parse-query.js";
import { Corpus } from "../store/corpus.js";
import { setUp } from "../testing.js";
import { rankSpans } from "./rank-spans.js";
import { createRankingContext } from "./ranking-context.js";

const repeat = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join("");
const TEXTS = {
  "src/cart.ts": "function total",
  "src/ledger.ts": "function post",
  "src/refund.ts": "function reverseCharge",
};

it("finds a file and a definition that are named after more different words than 16 bits can number", async () => {
  const index = await setUp().index(TEXTS);
  const log = repeat(66_000, (line) => `ok${line}\n`);
  const { hits, isWeak } = await index.search(`${log}reverseCharge failed in src/ledger.ts`);

  expect(isWeak).toBe(false);
  expect(
    hits
      .map(({ path }) => path)
      .slice(0, 2)
      .sort(),
  ).toEqual(["src/ledger.ts", "src/refund.ts"]);
  expect(hits.find(({ path }) => path === "src/refund.ts").definitions).toEqual([0]);
});

it("reads a few files, however many errors, requests and flags a log has", async () => {
  const texts = Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [`src/${n}.ts`, `get("/carts/:id", fail("cart ${n} is locked"))`]),
  );
  const read = new Set();
  const index = await setUp().index(texts, { readText: async (path) => read.add(path) && texts[path] });
  await index.search(repeat(500, (n) => `Error: cart ${n % 60} is locked, GET /carts/${n} --force\n`));
  expect(read.size).toBeLessThan(40);
});

it("finds a file that is named late on a long line that starts with a frame", async () => {
  const index = await setUp().index(TEXTS);
  const { hits } = await index.search(`It fails\nrunner.js:12 ${"ok ".repeat(300)} src/ledger.ts`);
  expect(hits[0]?.path).toBe("src/ledger.ts");
});

it("looks at each definition of a file a few times to rank its parts", async () => {
  const count = 500;
  const texts = { "steps.py": "function step\n\n".repeat(count) };
  const { index, viewOf } = setUp();
  await index(texts);
  const corpus = Corpus.open(viewOf(texts));
  onTestFinished(() => corpus.close());
  const context = createRankingContext(corpus, parseQuery("It fails\nsteps.py:201:\nsteps.py:601:"), ".");
  const reader = new Reader(corpus, context.query);
  let reads = 0;
  for (const definition of reader.findMatches(0).definitions)
    Object.defineProperty(definition, "parent", { get: () => void reads++ });
  const spans = Array.from({ length: count }, (_, step) => ({ start: 2 * step + 1, end: 2 * step + 1 }));

  const likelihoods = rankSpans({ context, reader, explain: true }, 0, spans).map(
    ({ likelihood }) => likelihood,
  );

  const best = Math.max(...likelihoods);
  expect(spans.filter((_, at) => likelihoods[at] === best).map(({ start }) => start)).toEqual([201, 601]);
  expect(reads).toBeLessThan(10 * count);
});
