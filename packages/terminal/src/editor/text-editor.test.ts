import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, it } from "vitest";
import { splitGraphemes } from "../text/cells.js";
import { drawEditor } from "./draw-editor.js";
import { TextEditor } from "./text-editor.js";

const WIDTH = 10;
const FAMILY = "👨‍👩‍👧";

/** Keys in angle brackets are pressed, and anything else is typed. */
function edit(keys) {
  const editor = new TextEditor();
  for (const key of keys) {
    const name = key.slice(1, -1);
    if (!key.startsWith("<")) editor.press({ name: "typed", text: key });
    else if (name === "up" || name === "down") editor.moveByRow(name === "up" ? -1 : 1, WIDTH);
    else editor.press(name === "alt-enter" ? { name: "enter", modifier: "alt" } : { name });
  }
  return editor;
}

const showCursor = ({ text, cursor }) => `${text.slice(0, cursor)}|${text.slice(cursor)}`;

it.each([
  [["a", "<alt-enter>", "b", "<home>"], "a\n|b"],
  [["a\nb", "<ctrl-home>", "<end>", "<delete>"], "a|b"],
  [[`a${FAMILY}`, "<backspace>"], "a|"],
  [["🇩🇪🇫🇷e\u0301", "<left>", "<left>", "<delete>"], "🇩🇪|e\u0301"],
  [["src/cafe\u0301.ts now", "<alt-b>", "<alt-b>", "<ctrl-left>"], "src/|cafe\u0301.ts now"],
  [["one, two", "<home>", "<alt-f>", "<alt-d>"], "one|"],
  [["see src/a.ts ", "<ctrl-w>"], "see |"],
  [["see src/a.ts", "<alt-backspace>"], "see src/a.|"],
  [["a\nbc", "<ctrl-u>", "<ctrl-u>"], "a|"],
  [["ab\nc", "<ctrl-home>", "<ctrl-k>", "<ctrl-k>", "<end>", "<ctrl-y>"], "cab\n|"],
  [["a b c", "<ctrl-w>", "<ctrl-w>", "<home>", "<ctrl-y>"], "b c|a "],
  [["old", "<ctrl-u>", "new", "<ctrl-u>", "<ctrl-y>", "<alt-y>"], "old|"],
  [["old", "<ctrl-u>", "new", "<ctrl-u>", "x", "<alt-y>"], "x|"],
  [[..."one two", "<ctrl-_>"], "one|"],
  [["one", "<backspace>", "<backspace>", "<ctrl-z>"], "one|"],
  [["one", "<left>", "<ctrl-u>", "<ctrl-_>"], "on|e"],
  [["long one\nx\nlong two", "<up>", "<up>"], "long one|\nx\nlong two"],
  [["語語語\nabcd", "<up>"], "語語|語\nabcd"],
  [["wraps over here", "<up>", "<up>", "<up>"], "wraps| over here"],
])("edits with %j", (keys, expected) => {
  expect(showCursor(edit(keys))).toBe(expected);
});

it("says when there is no row to move to", () => {
  const editor = edit(["a\nb"]);
  expect([1, -1, -1].map((step) => editor.moveByRow(step, WIDTH))).toEqual([false, true, false]);
});

it("wraps between words, spells out controls, and keeps the cursor's row in view", () => {
  const editor = edit(["first\nsome words\n\u001b[2J\nlast", "<up>", "<up>"]);
  const { rows, isCut } = drawEditor(editor, { width: WIDTH, height: 3 });
  expect(rows).toEqual(["some ", "word\u001b[7ms\u001b[27m ", "\\u001b[2J "]);
  expect(isCut).toBe(true);
});

it("draws and edits a word of a million letters", () => {
  const editor = edit([`a ${"x".repeat(1_000_000)}!`]);
  expect(drawEditor(editor, { width: WIDTH, height: 2 }).rows.at(-1)).toContain("!\u001b[7m ");
  editor.press({ name: "ctrl-w" });
  expect(editor.text).toBe("a ");
});

it("splits a long text as the segmenter does, and draws all of it within the width", () => {
  const pieces = fc.array(fc.constantFrom("a", " ", "語", FAMILY, "🇩🇪", "e\u0301", "👍🏽"), {
    size: "large",
  });
  const property = fc.property(pieces, (graphemes) => {
    const text = graphemes.slice(0, 200).join("");
    expect(splitGraphemes(text)).toEqual(graphemes.slice(0, 200));
    const { rows } = drawEditor({ text, cursor: 0 }, { width: WIDTH, height: 200 });
    expect(stripVTControlCharacters(rows.join(""))).toBe(`${text} `);
    expect(Math.max(...rows.map((row) => stringWidth(row)))).toBeLessThanOrEqual(WIDTH);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
