import { stripVTControlCharacters } from "node:util";
import { expect, it } from "vitest";
import { dialogLines } from "./dialogs.js";
import { ScreenState } from "./screen-state.js";

const named = (...names) => names.map((name) => ({ name }));
const typed = (sentence) => [...sentence].map((text) => ({ name: "typed", text }));

it.each([
  [named("down", "enter"), true],
  [named("up", "up", "enter"), true],
  [[...typed("wait"), ...named("down", "enter")], true],
  [named("up", "enter"), false],
  [named("down", "escape"), false],
])("takes %j as consent: %s", async (keys, expected) => {
  const { dialogs } = new ScreenState();
  const answer = dialogs.confirm("Apply?");
  for (const key of keys) dialogs.press(key);
  expect(await answer).toBe(expected);
});

it("leaves all text to the line, and takes neither it nor its Enter for an answer", () => {
  const { dialogs } = new ScreenState();
  void dialogs.choose("Which?", ["y", "a", "1"], String);
  const printable = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  for (const key of [...typed(printable), { name: "pasted", text: "y\n" }, { name: "backspace" }]) {
    dialogs.press({ name: "enter" });
    dialogs.press({ name: "down" });
    expect(dialogs.press(key)).toBe(false);
    dialogs.press({ name: "enter" });
  }
  expect(dialogs.current).toMatchObject({ question: "Which?", selected: undefined });
});

it("puts questions one at a time, and has each drawn", async () => {
  const { dialogs, subscribe } = new ScreenState();
  const drawn = new Set();
  subscribe(() => drawn.add(dialogs.current?.question));
  const answers = Promise.all(["First?", "Second?"].map((each) => dialogs.choose(each, ["a", "b"], String)));
  for (const key of named("down", "down", "enter", "enter", "down", "enter")) dialogs.press(key);

  expect(await answers).toEqual(["b", "a"]);
  expect([...drawn]).toEqual(["First?", "Second?", undefined]);
});

it("keeps the question in view below a long body, and says how much is hidden", () => {
  const { dialogs } = new ScreenState();
  void dialogs.confirm("Apply?", [..."abcdefghij"]);
  const lines = dialogLines(dialogs.current, { width: 40, height: 7 }).map(stripVTControlCharacters);
  expect(lines).toEqual([
    "a",
    "b",
    "… 8 more lines: PgDn",
    "Apply?",
    "  Yes",
    "  No",
    expect.stringContaining("↓ ↑"),
  ]);
});
