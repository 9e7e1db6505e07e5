import { expect, it } from "vitest";
import { paint } from "../screen/paint.js";
import { cutRow, wrapIndented } from "./rows.js";

it.each([
  ["one two three", ["one two", "three"]],
  ["  • one two three", ["  • one", "    two", "    three"]],
  ["1. 語語語語語", ["1. 語語語", "   語語"]],
  ["        a b c", ["        a", "     b c"]],
  ["+  sum(a, b)", ["+  sum(a,", "   b)"]],
  ["a\nb", ["a", "b"]],
])("wraps %j", (line, rows) => {
  expect(wrapIndented([line], 10)).toEqual(rows);
});

it("paints each row by itself", () => {
  const line = `a ${paint("bold", "b c")} d`;
  expect(wrapIndented([line], 4)).toEqual(["a \u001b[1mb\u001b[0m", "\u001b[1mc\u001b[0m d"]);
  expect(cutRow(line, 4)).toBe("a \u001b[1mb\u001b[0m…");
});

it("cuts before a wide character that doesn't fit", () => {
  expect([cutRow("語語語", 6), cutRow("語語語", 4)]).toEqual(["語語語", "語…"]);
});

it("wraps a line of a minified file whole", () => {
  const line = "a=1;".repeat(50_000);
  expect(wrapIndented([line], 80).join("")).toBe(line);
});
