import { expect, it, vi } from "vitest";
import { History } from "./history.js";
import { InputBox } from "./input-box.js";

const FILES = ["README.md", "docs/my notes.md", "src/billing/sum.js", "src/net/backoff.js"];
const COMMANDS = [
  { text: "/model" },
  { text: "/mode", choices: [{ text: "auto" }, { text: "plan" }] },
  { text: "/review" },
];

/** Keys in angle brackets are pressed, and anything else is typed. */
async function write(keys, earlier = ["first", "/mode"]) {
  const history = new History({ read: async () => earlier, add: async () => {} }, expect.unreachable);
  await history.load();
  const box = new InputBox(history, { commands: COMMANDS, listFiles: async () => FILES, onChange: vi.fn() });
  const sent = [];
  for (const key of keys) {
    const message = box.press(
      key.startsWith("<") ? { name: key.slice(1, -1) } : { name: "typed", text: key },
      40,
    );
    if (message !== undefined) sent.push(message);
    await new Promise(setImmediate);
  }
  return { box, sent, text: box.editor.text };
}

it.each([
  [["draft", "<up>", "<up>", "<up>"], "first"],
  [["draft", "<up>", "<up>", "<down>", "<down>", "<down>"], "draft"],
  [["<up>", "<up>", "!", "<down>", "<up>"], "first!"],
  [["draft", "<up>", "<enter>"], "draft"],
  [["one\\", "<enter>", "two", "<up>", "!"], "one!\ntwo"],
  [["one\\", "<enter>", "two", "<up>", "<up>", "<down>"], "one\ntwo"],
  [["see @bkoff", "<tab>"], "see @src/net/backoff.js "],
  [["@", "<down>", "<down>", "<down>", "<enter>", "<tab>", "<tab>"], "@src/billing/sum.js "],
  [["@notes", "<tab>"], '@"docs/my notes.md" '],
  [["a  b", "<left>", "<left>", "@READ", "<tab>"], "a @README.md b"],
  [["me@src", "<tab>"], "me@src"],
  [["!cat @READ", "<tab>"], "!cat @READ"],
  [["/re", "<enter>"], "/review "],
  [["/mode", "<tab>", "p", "<tab>"], "/mode plan "],
])("holds, after %j, %j", async (keys, expected) => {
  expect((await write(keys)).text).toBe(expected);
});

it.each([
  [["ask @sum", "<enter>"], ["ask @sum"]],
  [["/mode", "<enter>"], ["/mode"]],
  [["/mode ", "<enter>"], ["/mode"]],
  [["  indented\\", "<enter>", "code", "<enter>"], ["  indented\ncode"]],
  [["  ", "<enter>"], []],
])("sends, after %j, %j", async (keys, expected) => {
  expect((await write(keys)).sent).toEqual(expected);
});

it("puts what wasn't sent before the draft", async () => {
  const { box } = await write(["draft"]);
  box.giveBack(["one", "two"]);
  expect(box.editor.text).toBe("one\ntwo\ndraft");
});
