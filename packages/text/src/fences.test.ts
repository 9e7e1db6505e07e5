import fc from "fast-check";
import { marked } from "marked";
import { expect, it } from "vitest";
import { markFencedLines } from "./index.js";

const findCode = (lines) => markFencedLines(lines).flatMap(({ line, kind }) => (kind === "code" ? line : []));

it("names each line's kind, and its block's language", () => {
  expect(markFencedLines(["Run:", "``` shell-session title=x", "make", "```\r"])).toEqual([
    { line: "Run:", kind: "text" },
    { line: "``` shell-session title=x", kind: "opening-fence", language: "shell-session" },
    { line: "make", kind: "code", language: "shell-session" },
    { line: "```\r", kind: "closing-fence", language: "shell-session" },
  ]);
});

it.each([
  ["on a list item's first line", "1. ```sh\n   make\n   ```\nafter", ["   make"]],
  ["in a quote", "> ```\n> make\n> ```\nafter", ["> make"]],
  ["that is indented less than its fences", "- Build\n  ```\nmake\n  ```\nafter", ["make"]],
  ["that holds a diff of Markdown", "```diff\n+ ```\n```\nafter", ["+ ```"]],
])("finds a block %s", (_, text, code) => {
  expect(findCode(text.split("\n"))).toEqual(code);
});

it("agrees with a Markdown parser where nothing is indented", () => {
  const line = fc.constantFrom(
    "```",
    "````",
    "~~~",
    "~~~~",
    "```js",
    "~~~ `x`",
    "```a```",
    "# Title",
    "text",
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (lines) => {
      const blocks = marked.lexer(lines.join("\n")).filter(({ type }) => type === "code");
      expect(findCode(lines)).toEqual(blocks.flatMap(({ text }) => (text ? text.split("\n") : [])));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each(["[", "* ", "> ", "1. ", " ", "`"])("reads a line of a million %j", (mark) => {
  const line = `${mark.repeat(1_000_000)}x\``;
  expect(findCode([line, "```", line])).toHaveLength(1);
});
