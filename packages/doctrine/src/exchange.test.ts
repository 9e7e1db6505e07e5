import fc from "fast-check";
import { expect, it } from "vitest";
import { formatRules, mergeRules, parseRules } from "./exchange.js";
import { addRule } from "./rules.js";

it.each(["yaml", "json"])("reads back any rule that it wrote as %s", (format) => {
  const summary = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("no", "1e3", "a: b #c", "x\n\n- y"),
  );
  fc.assert(
    fc.property(summary, (text) => {
      const said = {
        summary: text.trim() || "~",
        scope: ["*.sql", "!a"],
        overrides: ["f-1"],
        defines: "null",
      };
      const { rules } = addRule({ rules: [] }, said).doctrine;
      expect(parseRules(formatRules(rules, format))).toEqual(rules);
    }),
    { seed: 6 },
  );
});

it.each([
  "\ufeffrules:\r\n  - summary: Be brief\r\n    scope: src\r\n",
  "version: 1 #first\nrules:\n- summary: Be brief\n  scope:\n  - src #all of it\n",
  "---\n- Summary: Be brief # ours\n  SCOPE: [src]\n",
  '{\n\t"rules": [\n\t\t{"summary": "Be brief", "scope": ["src"],},\n\t]\n}',
])("reads a file as people write it: %j", (text) => {
  expect(parseRules(text)).toMatchObject([{ summary: "Be brief", scope: ["src"] }]);
});

it.each([
  ["", /no list of rules/],
  ["- summary: a\n  scope: *.sql", /alias/i],
  ["- summary: a\n  scope: !test", /line 2/],
  ["- summary: a\n  globs: src", /has "globs"/],
  ["- Be brief\n- Quote the ticket as #123", /line 2: " #" starts a comment/],
  ["rules:\n- summary: Quote #123", /line 2: " #" starts a comment/],
  ["rules:\n- Quote #123", /line 2: " #" starts a comment/],
  ["- scope: src", /summary/],
  ["&a\n- summary: a\n  more: *a", /refers to itself/],
  ['{"version": 2, "rules": []}', /version 2/],
])("refuses %j", (text, message) => {
  expect(() => parseRules(text, "team.yaml")).toThrow(message);
});

it.each([
  ["version:\u00a01\nrules:\n- Be brief", /no-break spaces/],
  ["```yaml\nrules:\n- Be brief\n```", /Leave out the ```/],
])("names what spoils text that was copied from a page: %j", (text, remedy) => {
  expect(() => parseRules(text)).toThrow(expect.objectContaining({ remedy: expect.stringMatching(remedy) }));
});

it("adds, updates by id, knows a rule by its words, and removes only if told to", () => {
  const rules = parseRules("[{id: a, summary: Old}, {id: b, summary: Same}, {id: c, summary: Mine}]");
  const incoming = parseRules("[{id: a, summary: New}, Same, Theirs, Theirs]");
  const summaries = ({ doctrine }) => doctrine.rules.map(({ summary }) => summary);

  const first = mergeRules({ rules }, incoming);
  expect(summaries(first)).toEqual(["New", "Same", "Mine", "Theirs"]);
  expect(first.merge).toMatchObject({ changed: [{ before: { summary: "Old" } }], removed: [], unchanged: 1 });
  expect(mergeRules(first.doctrine, incoming).doctrine).toEqual(first.doctrine);
  expect(summaries(mergeRules({ rules }, incoming, { replace: true }))).toEqual(["New", "Same", "Theirs"]);
});
