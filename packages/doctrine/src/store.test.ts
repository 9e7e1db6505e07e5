import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createJsonStore } from "@gromit/artifact";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { addRule, editRule, removeRule } from "./rules.js";
import { createDoctrineStore } from "./store.js";

const store = createDoctrineStore({ artifacts: createJsonStore() });
const cellWith = (json) => ({ name: "c", dir: tempFolder({ "doctrine/rules.json": JSON.stringify(json) }) });

it("reads a hand-written file, and keeps what it doesn't know when it writes", async () => {
  const cell = cellWith({
    team: "core",
    rules: [
      { summary: "No globals", why: "testing" },
      { id: "a", summary: "Use SQL", scope: "db/**" },
      { id: "a", summary: "Copied", scope: "" },
    ],
  });
  const { rules } = await store.load(cell);
  expect(rules.map(({ scope }) => scope)).toEqual([[], ["db/**"], []]);
  expect(new Set(rules.map(({ id }) => id)).size).toBe(3);

  await store.update(
    cell,
    (doctrine) => editRule(doctrine, rules[0].id, { summary: "No singletons" }).doctrine,
  );
  const stored = JSON.parse(readFileSync(join(cell.dir, "doctrine/rules.json"), "utf8"));
  expect(stored).toMatchObject({ version: 1, team: "core" });
  expect(stored.rules[0]).toMatchObject({ id: rules[0].id, summary: "No singletons", why: "testing" });
});

it.each([
  ["no list of rules for empty", { Rules: [{ summary: "x" }] }],
  ["a rule with a misnamed scope for one that applies everywhere", { rules: [{ summary: "x", paths: "a" }] }],
])("doesn't take %s", async (_, json) => {
  await expect(store.load(cellWith(json))).rejects.toMatchObject({ code: "DATA_DAMAGED" });
});

it("adds a rule once, and gives its old words a new id after an edit", () => {
  const first = addRule({ rules: [] }, { summary: "One" });
  expect(addRule(first.doctrine, { summary: " One " }).doctrine.rules).toHaveLength(1);

  const again = addRule(editRule(first.doctrine, first.rule.id, { summary: "Two" }).doctrine, {
    summary: "One",
  });
  expect(removeRule(again.doctrine, first.rule.id).doctrine.rules).toEqual([again.rule]);
  expect(() => removeRule(again.doctrine, "r-none")).toThrow(/no rule "r-none"/);
});

it.each([{ summary: " " }, { summary: "x", scope: ["../up"] }, { summary: "x", scope: ["*a*a*a*a*a*b"] }])(
  "refuses the rule %j",
  (text) => {
    expect(() => addRule({ rules: [] }, text)).toThrow(expect.objectContaining({ code: "INVALID_ARGUMENT" }));
  },
);
