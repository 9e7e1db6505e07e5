import { expect, it } from "vitest";
import { pointsBack } from "./points-back.js";

it.each([
  ["Write a changelog entry for that", true],
  ["Remove the logging from those handlers", true],
  ["Forget about that. Fix the origin check", false],
  ["Apart from that, weak tags are mishandled", false],
  ["Add a timeout to the logger for those who need it", false],
  ["Check that the retries stop", false],
  ["Add a flag that disables colours in this project", false],
  ["Move the rest of that into src/net/backoff.js", false],
])("%s: %s", (prompt, expected) => {
  expect(pointsBack(prompt)).toBe(expected);
});
