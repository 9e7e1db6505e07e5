import { expect, it } from "vitest";
import { createPermissionPrompt } from "./permission-prompt.js";
import { createWordPrompt } from "./prompts.js";

/** A key's name is in angle brackets, and a paste in square ones. Anything else is typed. */
function parseKey(word) {
  if (word.startsWith("<")) return { name: word.slice(1, -1) };
  return word.startsWith("[") ? { name: "pasted", text: word.slice(1, -1) } : { name: "typed", text: word };
}

/** The keys before the bar are pressed before the question shows. */
function findAnswer(prompt, script) {
  const [early, late] = script.split("|").map((part) => part.split(" ").filter(Boolean).map(parseKey));
  for (const key of early) prompt.pressEarly(key);
  return late.map((key) => prompt.press(key)).find((answer) => answer !== undefined);
}

it.each([
  ["| y <enter>", true],
  ["| Y e s <enter>", true],
  ["| x <backspace> y <enter>", true],
  ["ls <enter> | y <enter>", true],
  ["| why <enter> y <enter>", true],
  ["| n <enter>", false],
  ["| <enter>", false],
  ["| y <escape>", false],
  ["| why <enter>", undefined],
  ["y <enter> |", undefined],
  ["y | <enter>", undefined],
  ["sorr | y <enter>", undefined],
  ["| [y] <enter>", undefined],
  ["| [no\ny\n] <enter>", undefined],
])("takes %j at a question of y or n as %s", (script, expected) => {
  expect(findAnswer(createWordPrompt(), script)).toBe(expected);
});

it.each([
  ["| <down> <enter>", true],
  ["| wait <enter> <down> <enter>", true],
  ["| <up> <enter>", false],
  ["| <escape>", false],
  ["| <enter>", undefined],
  ["| y <enter>", undefined],
  ["| <down> wait <enter>", undefined],
  ["| <down> [y] <enter>", undefined],
  ["<down> | <enter>", undefined],
  ["| <down> <down> <enter> kept <backspace> <backspace> ep <enter>", { reason: "keep" }],
  ["| <down> <down> <enter> <up> <enter>", false],
  ["| <down> <down> <enter> wait <escape>", false],
])("takes %j at a question of permission as %s", (script, expected) => {
  expect(findAnswer(createPermissionPrompt(), script)).toEqual(expected);
});
