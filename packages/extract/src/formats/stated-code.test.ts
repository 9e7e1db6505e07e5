import { expect, it } from "vitest";
import { findSnippets } from "./stated-code.js";

it("reads a block that starts on a list item's first line, and doesn't take the text after it for code", () => {
  const page = "1. ```sh\n   make\n   ```\n\nThen wait.\n\n```sh\nmake test\n```\n";
  expect(findSnippets(page).map(({ script, start_line }) => [script.trim(), start_line])).toEqual([
    ["make", 2],
    ["make test", 8],
  ]);
});
