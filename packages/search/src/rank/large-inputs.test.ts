import { expect, it } from "vitest";
import { setUp } from "../testing.js";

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

it("finds a file that is named late on a long line that starts with a frame", async () => {
  const index = await setUp().index(TEXTS);
  const { hits } = await index.search(`It fails\nrunner.js:12 ${"ok ".repeat(300)} src/ledger.ts`);
  expect(hits[0]?.path).toBe("src/ledger.ts");
});

it("ranks the parts of a file that holds a great many definitions, by a trace of as many frames", async () => {
  const count = 30_000;
  const index = await setUp().index({ "steps.py": "function step\n\n".repeat(count) });
  const trace = repeat(count - 1, (step) => `steps.py:${2 * step + 3}:\n`);
  const { rankSpans } = await index.search(`It fails\n${trace}`);
  const spans = Array.from({ length: count }, (_, step) => ({ start: 2 * step + 1, end: 2 * step + 1 }));

  const [untraced, traced] = rankSpans("steps.py", spans);

  expect(traced.likelihood).toBeGreaterThan(untraced.likelihood);
});
