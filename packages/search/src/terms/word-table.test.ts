import fc from "fast-check";
import { expect, it } from "vitest";
import { wordsOf } from "./terms.js";
import { WordTable } from "./word-table.js";

it("finds the words that the pattern does, and works out each one's value once", () => {
  const asked = [];
  const table = new WordTable((word) => asked.push(word) && word);
  const many = Array.from({ length: 5000 }, (_, at) => `word${at}`).join(" ");
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "grapheme" }), fc.lorem(), fc.constant(many)), (line) => {
      const found = [];
      expect(table.readLine(`x\n${line}\nmore`, 2, (word) => found.push(word))).toBe(2 + line.length);
      expect(found).toEqual(wordsOf(line));
    }),
    { seed: 1 },
  );
  expect(new Set(asked).size).toBe(asked.length);
});
