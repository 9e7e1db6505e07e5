import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it } from "vitest";
import { loadTokenCounter } from "./counter.js";
import { buildRankTable, createRankFinder } from "./ranks.js";

const count = loadTokenCounter();
const reference = (text) => countTokens(text, { disallowedSpecial: new Set() });

it("counts source code as the reference does", () => {
  const text = readFileSync(new URL("../budget/fit.ts", import.meta.url), "utf8");
  expect(count(text)).toBe(reference(text));
});

it("counts ASCII text as the reference does", () => {
  const unit = fc.oneof(fc.nat(127).map(String.fromCharCode), fc.constantFrom(..." \n'/aB1", "'LL", "'re"));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (text) => count(text) === reference(text)),
    { seed: 1, numRuns: 3000 },
  );
});

it("counts lines with accents and typographic signs as the reference does", () => {
  const accented = fc.integer({ min: 0xa0, max: 0xff }).map(String.fromCharCode);
  const sign = fc.integer({ min: 0x2000, max: 0x2800 }).map(String.fromCharCode);
  const unit = fc.oneof(accented, sign, fc.constantFrom(..."\n\n\r\t /)aB1", "'s", "\n  "));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12, size: "max" }), (text) => count(text) === reference(text)),
    { seed: 1, numRuns: 3000 },
  );
});

it("finds every token, in the order of their ranks", () => {
  const findRank = createRankFinder(buildRankTable());
  const path = createRequire(import.meta.url).resolve("gpt-tokenizer/data/o200k_base.tiktoken");
  const lines = readFileSync(path, "utf8").trimEnd().split("\n");
  const ranks = lines.map((line) => {
    const bytes = Buffer.from(line.split(" ")[0], "base64");
    return findRank(bytes, 0, bytes.length);
  });
  const misplaced = lines.filter((_, at) => !(ranks[at] > (ranks[at - 1] ?? 0)));
  expect(misplaced).toEqual([]);
});

it("counts any text as the reference does", () => {
  const odd = fc.constantFrom(
    "<|endoftext|>",
    "\ufeff",
    "\ud800",
    "\r\n",
    " ",
    "'ll",
    "重试",
    "=",
    "a",
    "\0",
  );
  const run = fc.tuple(odd, fc.nat(300)).map(([text, times]) => text.repeat(times));
  const part = fc.oneof(odd, run, fc.string(), fc.string({ unit: "binary" }), fc.lorem(), fc.base64String());
  fc.assert(
    fc.property(fc.array(part), (parts) => count(parts.join("")) === reference(parts.join(""))),
    { seed: 1, numRuns: 500 },
  );
});
