import { stripVTControlCharacters } from "node:util";
import { expect, it } from "vitest";
import { Pager } from "./pager.js";
import { Transcript } from "./transcript.js";

const SIZE = { width: 40, height: 5 };
const ANSWER = "\n# Plan\n\n- use `sum`\n```js\n# not a heading\n\n```\nDone.\n\n";
const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}`).join("\n");
const call = (id, command) => ({ type: "tool_call", id, name: "bash", input: { command } });
const result = (id, text, more?) => ({ type: "tool_result", id, name: "bash", text, ...more });

function show(...events) {
  const printed = [];
  const transcript = new Transcript({ size: SIZE, print: (lines) => printed.push(...lines) });
  for (const event of events) transcript.take(event);
  return { transcript, printed, readLines: () => printed.map(stripVTControlCharacters) };
}

it("prints an answer once, and the same however it arrives", () => {
  const message = { type: "message", text: ANSWER };
  const whole = show(message).readLines();
  expect(whole).toEqual(["", "Plan", "", "• use sum", "  # not a heading", "  ", "Done."]);
  const deltas = [...ANSWER].map((delta) => ({ type: "text", delta }));
  expect(show(...deltas, message).readLines()).toEqual(whole);
});

it("keeps the part of an answer that had come when the work failed, and marks one that is dropped", () => {
  const { transcript, readLines } = show(
    { type: "text", delta: "One\nTw" },
    { type: "retry", reason: "Trying again." },
    { type: "text", delta: "Half an ans" },
  );
  transcript.settle();
  expect(readLines().filter(Boolean)).toEqual([
    "One",
    "That answer broke off, and is dropped.",
    "Trying again.",
    "Half an ans",
  ]);
});

it("says whose result it is when calls end out of order", () => {
  const { readLines } = show(call("a", "ls"), call("b", "pwd"), result("b", "/shop"), result("a", "src"));
  expect(readLines()).toEqual(["● bash ls", "● bash pwd", "  /shop", "↳ bash ls", "  src"]);
});

it("keeps what a command had printed when it was stopped", () => {
  const output = { type: "output", id: "a", delta: "listening\n" };
  const { readLines } = show(call("a", "serve"), output, result("a", "Interrupted.", { failed: true }));
  expect(readLines()).toEqual(["● bash serve", "  listening", "  Interrupted."]);
});

it("lets no escape sequence through", () => {
  const text = "\u001b]0;title\u0007\u001b[2J\u009b2J\r";
  const { transcript, printed } = show(
    { type: "prompt", text },
    { type: "reasoning", delta: `${text}\n`.repeat(9) },
    { type: "message", text: `${text}\n\`\`\`diff\n${text}` },
    { type: "notice", text },
    call("a", text),
    result("a", "cut", { fullText: `${text}\n`.repeat(20) }),
    call("b", "ls"),
    { type: "output", id: "b", delta: text },
  );
  const expanded = transcript.listExpandables().flatMap((each) => new Pager(each, () => []).draw(SIZE));
  const withoutStyles = [...printed, ...expanded].join(" ").replace(/\p{Cc}\[\d+m/gu, "");
  expect(withoutStyles).toContain("\\u001b[2J");
  expect(withoutStyles).not.toMatch(/[^\P{Cc}\n]/u);
});

it("follows a running command in the pager, until that is scrolled", () => {
  const { transcript } = show(
    { type: "reasoning", delta: numbered(9) },
    { type: "message", text: "" },
    call("a", "make"),
  );
  transcript.take({ type: "output", id: "a", delta: `${numbered(5)}\n` });
  const list = () => transcript.listExpandables();
  const pager = new Pager(list().at(-1), list);
  const readPage = () => pager.draw(SIZE).slice(0, -1).map(stripVTControlCharacters);
  expect(readPage()).toEqual([" bash make ", "line 3", "line 4", "line 5"]);

  pager.press({ name: "up" });
  transcript.take(result("a", "cut for the model", { fullText: numbered(20) }));
  expect(readPage()).toEqual([" bash make ", "line 2", "line 3", "line 4"]);
  pager.press({ name: "end" });
  expect(readPage().at(-1)).toBe("line 20");
  pager.press({ name: "left" });
  expect(readPage()).toEqual([" Reasoning ", "line 7", "line 8", "line 9"]);
});
