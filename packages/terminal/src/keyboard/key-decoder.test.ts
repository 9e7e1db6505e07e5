import fc from "fast-check";
import { expect, it } from "vitest";
import { nameChord } from "./key.js";
import { KeyDecoder } from "./key-decoder.js";

const PAUSE = Symbol("pause");
const bracket = (text) => `\u001b[200~${text}\u001b[201~`;
const typed = (text) => ({ name: "typed", text });
const pasted = (text) => ({ name: "pasted", text });

/** Each argument is one read, or a pause. A key with no text is given by its name. */
function decode(...reads) {
  const keys = [];
  const decoder = new KeyDecoder((key) => keys.push(key.text === undefined ? nameChord(key) : key));
  for (const read of [...reads, PAUSE]) {
    if (read === PAUSE) decoder.pause();
    else decoder.write(Buffer.from(read));
  }
  return keys;
}

it.each([
  [["\u001b[A\u001bOB\u001b[1;5D\u001b[6~\u001b[3~"], ["up", "down", "ctrl-left", "page-down", "delete"]],
  [["\u001b", "[", "B"], ["down"]],
  [["a\u007f\u0003\u0017"], [typed("a"), "backspace", "ctrl-c", "ctrl-w"]],
  [["fast\r"], [typed("fast"), "enter"]],
  [
    ["\t", "\r\r"],
    ["tab", "enter", "enter"],
  ],
  [["\u001b"], ["escape"]],
  [["\u001b\u001b"], ["escape", "escape"]],
  [
    ["\u001b", "x"],
    ["escape", typed("x")],
  ],
  [
    ["\u001b", PAUSE, PAUSE, "OA"],
    ["escape", typed("OA")],
  ],
  [["\u001bb\u001b\u007f\u001bx"], ["alt-b", "alt-backspace", typed("x")]],
  [
    ["\u001b\r", "a\n", "\r\n"],
    ["alt-enter", typed("a"), "ctrl-enter", "enter"],
  ],
  [["\u001b[13;2u\u001b[27;2;13~\u001b[13u"], ["shift-enter", "shift-enter", "enter"]],
  [["\u001b[Z\u001b[27;2;9~\u001b[3;5~\u001b[1;3C"], ["shift-tab", "shift-tab", "ctrl-delete", "alt-right"]],
  [["\u001b[99;5u\u001b[27;3;98~\u001b[27;2;32~\u001f"], ["ctrl-c", "alt-b", typed(" "), "ctrl-_"]],
  [["\u001b[99999999u\u001b[;u"], []],
  [["@src\t"], [typed("@src"), "tab"]],
  [["\u001b[15~x"], [typed("x")]],
])("decodes the reads %j", (reads, keys) => {
  expect(decode(...reads)).toEqual(keys);
});

it("gives a paste whole and as text, wherever two reads meet and however long apart they are", () => {
  const bytes = Buffer.from(`${bracket("y\r\né😀\r\u001b[B\r\u001b[201\u0003!\n")}\r`);
  for (let split = 1; split < bytes.length; split++) {
    const [first, second] = [bytes.subarray(0, split), bytes.subarray(split)];
    const keys = [pasted("y\né😀\n\u001b[B\n\u001b[201\u0003!\n"), "enter"];
    expect(decode(first, second)).toEqual(keys);
    // An escape character with nothing after it can't be told from the key.
    expect(decode(first, PAUSE, second)).toEqual(split === 1 ? ["escape", ...keys] : keys);
  }
});

it("gives 600 lines of 64 characters whole, in reads of any sizes", () => {
  const lines = Array.from({ length: 600 }, (_, index) => `${index} é語😀`.padEnd(64, "."));
  const sizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 });
  const property = fc.property(sizes, fc.constantFrom("\n", "\r", "\r\n"), (readSizes, lineEnd) => {
    const bytes = Buffer.from(bracket(lines.join(lineEnd)));
    const reads = [];
    for (let start = 0; start < bytes.length; start += reads.at(-1).length)
      reads.push(bytes.subarray(start, start + readSizes[reads.length % readSizes.length]));
    expect(decode(...reads)).toEqual([pasted(lines.join("\n"))]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

it("keeps the line ends of a paste that the terminal doesn't mark", () => {
  expect(decode("one\r\ntwo\r", "\nthree\r", "\r", PAUSE, "\r")).toEqual([
    pasted("one\ntwo\nthree\n\n"),
    "enter",
  ]);
});

it("takes Ctrl-C after a paste whose end never came", () => {
  expect(decode("\u001b[200~cut short", PAUSE, "\u0003")).toEqual([pasted("cut short"), "ctrl-c"]);
});
