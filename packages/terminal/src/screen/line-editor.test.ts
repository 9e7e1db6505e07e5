import { expect, it } from "vitest";
import { EMPTY_LINE, editLine } from "./line-editor.js";

/** Keys in angle brackets are pressed, and anything else is typed. */
function type(...keys) {
  const line = keys
    .map((key) => (key.startsWith("<") ? { name: key.slice(1, -1) } : { name: "typed", text: key }))
    .reduce(editLine, EMPTY_LINE);
  return `${line.before}|${line.after}`;
}

it("types at the cursor", () => {
  expect(type("ac", "<left>", "b")).toBe("ab|c");
  expect(type("b", "<home>", "a", "<end>", "c")).toBe("abc|");
});

it("never splits a character", () => {
  expect(type("a😀", "<backspace>")).toBe("a|");
  expect(type("😀b", "<home>", "<right>")).toBe("😀|b");
});

it("deletes a word, and either side of the cursor", () => {
  expect(type("fix the test ", "<ctrl-w>")).toBe("fix the |");
  expect(type(`${"x".repeat(1_000_000)} y`, "<ctrl-w>")).toHaveLength(1_000_002);
  expect(type("ab", "<home>", "<delete>")).toBe("|b");
  expect(type("ab", "<left>", "<ctrl-u>")).toBe("|b");
  expect(type("ab", "<left>", "<ctrl-k>")).toBe("a|");
});
