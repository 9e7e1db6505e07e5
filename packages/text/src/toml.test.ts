import { expect, it } from "vitest";
import { lineOfTomlKey } from "./toml.js";

const TOML = `[tool."my.tool"] # settings
commands = [
  ["pytest"],
]
a.b = 1
[[bin]]
name = "first"
[[bin]]
name = "second"
`;

it.each([
  [["tool", "my.tool", "commands"], 2],
  [["tool", "my.tool", "a", "b"], 5],
  [["tool", "my.tool", "absent"], 1],
  [["bin", 1, "name"], 9],
  [["absent"], undefined],
])("finds %j on line %s", (key, line) => {
  expect(lineOfTomlKey(TOML, key)).toBe(line);
});

it("finds every key of a long table without reading it again for each", () => {
  const keys = Array.from({ length: 30_000 }, (_, index) => `key${index}`);
  const toml = `[scripts]\n${keys.map((key) => `${key} = 1\n`).join("")}`;
  expect(keys.every((key, index) => lineOfTomlKey(toml, ["scripts", key]) === index + 2)).toBe(true);
});
