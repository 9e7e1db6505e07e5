import { expect, it } from "vitest";
import { findLineNumber } from "./lines.js";

it("counts a line feed as part of the line that it ends", () => {
  expect([0, 1, 2, 3, 4].map((offset) => findLineNumber("a\n\nb", offset))).toEqual([1, 1, 2, 3, 3]);
  expect(findLineNumber("abc\n", 3)).toBe(1);
});

it("finds every line of a long text without reading it again for each", () => {
  const count = 500_000;
  const text = "a\n".repeat(count);
  const lines = Array.from({ length: count }, (_, index) => findLineNumber(text, 2 * index));
  expect(lines.every((line, index) => line === index + 1)).toBe(true);
});
