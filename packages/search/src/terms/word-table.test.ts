import fc from "fast-check";
import { expect, it } from "vitest";
import { splitIntoWords } from "./terms.js";
import { toCharacters, WordTable } from "./word-table.js";

it("finds the words that the pattern does, and works out each one's codes once", () => {
  const asked = [];
  const table = new WordTable((word) => [asked.push(word) - 1]);
  const many = Array.from({ length: 5000 }, (_, at) => `word${at}`).join(" ");
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "grapheme" }), fc.lorem(), fc.constantFrom(many, "ß".repeat(3000))),
      (line) => {
        const found = [];
        expect(table.readLine(toCharacters(`x\n${line}\nmore`), 2, (code) => found.push(asked[code]))).toBe(
          2 + line.length,
        );
        expect(found).toEqual(splitIntoWords(line));
      },
    ),
    { seed: 1 },
  );
  expect(new Set(asked).size).toBe(asked.length);
});
