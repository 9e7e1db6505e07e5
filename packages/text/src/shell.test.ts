import { expect, it } from "vitest";
import { splitShell } from "./shell.js";

const wordsOf = (script) => splitShell(script).map(({ words }) => words);

it("gives each command's words, without quotes, redirections or comments", () => {
  expect(wordsOf("cd 'my app' && pytest \\\n -k \"a b\" > log 2>&1 # all")).toEqual([
    ["cd", "my app"],
    ["pytest", "-k", "a b"],
  ]);
});

it("finds no commands in a here-document", () => {
  expect(wordsOf("cat <<EOF\nmake deploy\nEOF\nmake test")).toEqual([["cat"], ["make", "test"]]);
});

it("takes a << that no line closes for no here-document, however many there are", () => {
  const unclosed = `echo ${"<<word".repeat(1500)}${"\n".repeat(9000)}`;
  expect(wordsOf(`${unclosed}make test`)).toEqual([["echo"], ["make", "test"]]);
});

it.each([
  ["make test", false],
  ["echo '$HOME'", false],
  ["make $TARGET", true],
  ["true || make test", true],
  ["if true; then make test; fi", true],
])("says whether the last command of %s is dynamic", (script, dynamic) => {
  expect(splitShell(script).at(-1).dynamic).toBe(dynamic);
});
