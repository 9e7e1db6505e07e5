import { expect, it } from "vitest";
import { abbreviate, cutText } from "./cut.js";

it("cuts at the end of a line when there is one", () => {
  expect(cutText("one\ntwo\nthree", 9)).toBe("one\ntwo");
});

it("never splits an emoji or an accented letter", () => {
  expect(cutText("a👨‍👩‍👧b", 5)).toBe("a");
  expect(cutText("ae\u0301b", 2)).toBe("a");
});

it("marks an abbreviation and leaves short text alone", () => {
  expect(abbreviate("one\n two three", 8)).toBe("one two…");
  expect(abbreviate("one", 8)).toBe("one");
});
