import { cite } from "@gromit/fact/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { anchorOf, followEvidence } from "./anchors.js";

async function after(before, [start_line, end_line], text) {
  const cited = await cite({ path: "a", start_line, end_line }, async () => before);
  const found = followEvidence(cited, anchorOf(cited, before), text);
  return found && [found.start_line, found.end_line];
}

it.each([
  ["lines that moved", "a\nb\nc\n", [2, 3], "x\ny\na\nb\nc\n", [4, 5]],
  ["the same copy among several", "r\na\nr\n", [3, 3], "x\nx\nr\na\nr\n", [5, 5]],
  ["an empty file", "", [1, 1], "", [1, 1]],
  ["nothing after an edit", "a\nb\nc\n", [2, 3], "a\nb\nd\n", undefined],
  ["nothing once a line stands between them", "a\nb\n", [1, 2], "a\nx\nb\n", undefined],
  ["nothing when only another copy is left", "r\na\nr\n", [3, 3], "r\na\nq\n", undefined],
])("finds %s", async (_, before, lines, text, expected) => {
  expect(await after(before, lines, text)).toEqual(expected);
});

it("follows any lines past any that are put above and below them", async () => {
  const lines = (letters) => fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength: 8 });
  const textOf = (...parts) => `${parts.flat().join("\n")}\n`;
  await fc.assert(
    fc.asyncProperty(lines("ab"), lines(["a", "b", "ü"]), lines("xy"), async (above, cited, added) => {
      const range = [above.length + 1, above.length + cited.length];
      expect(await after(textOf(above, cited), range, textOf(added, above, cited, added))).toEqual(
        range.map((line) => line + added.length),
      );
    }),
    { seed: 6 },
  );
});
