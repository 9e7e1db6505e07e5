import fc from "fast-check";
import { expect, it } from "vitest";
import { findShortestSpelling } from "./spelling.js";
import { splitIntoWords, termsOfWord } from "./terms.js";

it("finds the word that splitting every word of the text would", () => {
  const parts = ["retry", "Retries", "URL", "for", "größe", "Groesse", "重试", "x", "2", "_", " ", ".", "—"];
  const texts = fc.array(fc.constantFrom(...parts), { maxLength: 12 }).map((chosen) => chosen.join(""));
  fc.assert(
    fc.property(texts, (text) => {
      const shortestFirst = splitIntoWords(text).sort((left, right) => left.length - right.length);
      for (const term of ["absent", ...shortestFirst.flatMap(termsOfWord)]) {
        const expected = shortestFirst.find((word) => termsOfWord(word).includes(term));
        expect(findShortestSpelling(text, term)).toBe(expected);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
