import { expect, it } from "vitest";
import { matchAny, matchInOrder, matchOneWord } from "./patterns.js";

it("keeps each alternative's own anchors", () => {
  const pattern = matchAny([/^ci/, /yml$/], "i");
  expect(["CI job", "a.yml", "a ci", "yml file"].filter((text) => pattern.test(text))).toEqual([
    "CI job",
    "a.yml",
  ]);
});

it("keeps the alternatives of a part within it, and numbers groups through", () => {
  const pattern = matchInOrder([/^/, /(a)|b/, /(\d)$/]);
  expect(pattern.exec("a1").slice(1)).toEqual(["a", "1"]);
  expect(pattern.test("a")).toBe(false);
});

it("matches only the whole of a word", () => {
  const pattern = matchOneWord(`
    tests? spec`);
  expect(["test", "tests", "spec", "specs", ""].filter((text) => pattern.test(text))).toEqual([
    "test",
    "tests",
    "spec",
  ]);
});
