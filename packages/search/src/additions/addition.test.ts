import { expect, it } from "vitest";
import { parseAddition } from "./addition.js";

it.each([
  ["Add Hebrew as a UI language", "language"],
  ["feat(auth): add support for a Gitea provider", "provider"],
  ["Could you create another plugin for sitemaps?", "plugin"],
  ["Add a timeout option to the cors middleware", "option"],
  ["Add Matrix support", "matrix"],
  ["Add read/write endpoints", ""],
  ["The address is added twice", undefined],
])("reads what kind of thing is added: %s", (title, kind) => {
  expect(parseAddition(title)?.kind).toBe(kind);
});
