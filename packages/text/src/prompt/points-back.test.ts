import { expect, it } from "vitest";
import { pointsBack } from "./points-back.js";

it.each([
  ["Write a changelog entry for that", true],
  ["Remove the logging from those handlers", true],
  ["Check that the retries stop", false],
  ["Add a flag that disables colours in this project", false],
  ["Move the rest of that into src/net/backoff.js", false],
])("%s: %s", (prompt, expected) => {
  expect(pointsBack(prompt)).toBe(expected);
});
