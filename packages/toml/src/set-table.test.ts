import { expect, it } from "vitest";
import { setTable, setTableArray } from "./index.js";

it.each([
  ["a quoted header", '[ "plan" ] # old\nmodel = "a" # old too\n'],
  ["a list whose lines look like headers", "[plan]\nmodel = [\n  [1],\n  [2]\n]\n"],
  ["a text of several lines", '[plan]\nmodel = """\n[budget]\n# no comment\n* 🙂\n"""\n'],
  ["a table inside it", "[plan]\n\n[plan.limits]\nturns = 1\n"],
  ["no keys", "  [plan]\n"],
])("replaces a table with %s, and keeps the comments around it", (_, table) => {
  const surround = (middle) => `# Mine 🙂\n\n${middle}\n# Small\n[budget]\ntask = 9_000\n`;
  expect(setTable(surround(table), ["plan"], { model: "b" })).toBe(surround('[plan]\nmodel = "b"\n'));
});

it.each([
  "",
  "note = '''\n[servers.ours]\nkey = 1\n'''\n",
  "[servers.ours-too]\nid = 9007199254740993\nlimits = {\n  turns = 1,\n}\n",
])("removes what it added to %j, to the byte", (toml) => {
  const added = setTable(toml, ["servers", "ours"], { command: "x", env: { HOME: "/" } });
  expect(added).toContain('[servers.ours.env]\nHOME = "/"\n');
  expect(setTable(added, ["servers", "ours"], undefined)).toBe(toml);
});

it("ends the last line before it adds a table", () => {
  expect(setTable("a = 1 # last", ["plan"], { b: 2 })).toBe("a = 1 # last\n\n[plan]\nb = 2\n");
});

it.each(["plan = { a = 1 }", "plan.a = 1", "plan = "])("neither sets nor removes a table in %j", (toml) => {
  expect(setTable(toml, ["plan"], { a: 2 })).toBeUndefined();
  expect(setTable(toml, ["plan"], undefined)).toBeUndefined();
});

it("keeps the text of the listed tables that are still wanted", () => {
  const kept = "[[tools]] # mine\nname = 'a'\n[tools.env]\nx = 1\n";
  const toml = `${kept}\n[[tools]]\nname = 'b'\n[tools.env]\nx = 2\n`;
  expect(setTableArray(toml, ["tools"], [{ name: "c" }, { env: { x: 1 }, name: "a" }])).toBe(
    `${kept}\n[[tools]]\nname = "c"\n`,
  );
  expect(setTableArray(toml, ["tools"], [])).toBe("");
});
