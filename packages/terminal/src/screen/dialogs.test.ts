import { stripVTControlCharacters } from "node:util";
import { expect, it } from "vitest";
import { dialogLines } from "./dialogs.js";
import { ScreenState } from "./screen-state.js";

it.each([
  [[{ name: "y", text: "y" }], true],
  [[{ name: "up" }, { name: "enter" }], true],
  [[{ name: "enter" }], false],
  [[{ name: "escape" }], false],
  [[..."why"].map((text) => ({ name: text, text })), false],
])("takes %j as consent: %s", async (keys, expected) => {
  const { dialogs } = new ScreenState();
  const answer = dialogs.confirm("Apply?");
  for (const key of keys) dialogs.press(key);
  expect(await answer).toBe(expected);
});

it("puts questions one at a time, and has each drawn", async () => {
  const { dialogs, subscribe } = new ScreenState();
  const drawn = new Set();
  subscribe(() => drawn.add(dialogs.current?.question));
  const answers = Promise.all(["First?", "Second?"].map((each) => dialogs.choose(each, ["a", "b"], String)));
  dialogs.press({ name: "2", text: "2" });
  dialogs.press({ name: "1", text: "1" });

  expect(await answers).toEqual(["b", "a"]);
  expect([...drawn]).toEqual(["First?", "Second?", undefined]);
});

it("keeps the question in view below a long body, and says how much is hidden", () => {
  const { dialogs } = new ScreenState();
  void dialogs.confirm("Apply?", [..."abcdefghij"]);
  const lines = dialogLines(dialogs.current, { width: 40, height: 6 }).map(stripVTControlCharacters);
  expect(lines).toEqual(["a", "b", "… 8 more lines: PgDn", "Apply?", "  y  Yes", "> n  No"]);
});
