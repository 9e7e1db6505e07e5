import fc from "fast-check";
import { expect, it } from "vitest";
import { readYaml, splitHeader } from "../header/header.js";
import { matchGlobs, parseFrontmatter, shouldInject } from "../index.js";

it.each([
  ["No header\n---\nglobs: x\n---", undefined],
  ["---\nJust prose\n---\n", undefined],
  ["---\nglobs: x\n", undefined],
  ["---\n---\n", {}],
  [
    "\ufeff---\r\ndescription: A: b\r\nglobs: *.ts,*.{a,b}\r\nalwaysApply: false\r\n---\r\n",
    { description: "A: b", globs: ["*.ts", "*.{a,b}"], alwaysApply: false },
  ],
  [
    "---\ndescription: |\n  One\n  two\nglobs: [\n  'a',\n  \"b\"\n]\n---\n",
    { description: "One\ntwo", globs: ["a", "b"] },
  ],
  ['---\nglobs: "*.a", "*.b"\nalwaysApply: "true"\n---', { globs: ["*.a", "*.b"], alwaysApply: true }],
  ["---\nglobs: [a-z]*.[ch]\n---", { globs: ["[a-z]*.[ch]"] }],
])("parses %j", (content, frontmatter) => {
  expect(parseFrontmatter(content).frontmatter).toEqual(frontmatter);
});

it("reads a header that is YAML as YAML does, with or without the parser", () => {
  const scalar = fc.constantFrom(
    "a b",
    "src/**/*.ts",
    '"*.ts, x"',
    "'a # b'",
    "it's",
    "a#b",
    "true",
    '"a\\"b"',
    "'it''s'",
    "",
    "null",
  );
  const value = fc.oneof(
    scalar,
    fc
      .array(scalar.filter((each) => each !== "" && each !== "null"))
      .chain((items) =>
        fc.constantFrom(`[${items.join(", ")}]`, items.map((item) => `\n  - ${item}`).join("")),
      ),
  );
  const line = fc.tuple(value, fc.constantFrom("", " # note", "  ", "\n# note"));
  fc.assert(
    fc.property(line, line, (first, second) => {
      const source = `globs: ${first.join("")}\nother: ${second.join("")}\n`;
      expect(splitHeader(`---\n${source}---\n`).header).toEqual(readYaml(source));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("injects unless alwaysApply is false, and then only on a match", () => {
  const headers = [
    undefined,
    { globs: ["*.py"] },
    { alwaysApply: false },
    { alwaysApply: false, globs: ["*.ts"] },
  ];
  expect(headers.map((header) => shouldInject(header, "src/a.ts"))).toEqual([true, true, false, true]);
});

it.each([`${"*a".repeat(9)}b`, "**/a/".repeat(12), "{a,b}".repeat(11), "{*a,b}".repeat(6), "a".repeat(2000)])(
  "refuses the glob %#",
  (glob) => {
    expect(() => matchGlobs([glob], "a")).toThrow(glob.slice(0, 20));
  },
);

it.each(["(a+)+b", "+(a|aa)b", "{a,aa}+b", "*(*(a))b"])(
  "doesn't let %s loose as a regular expression",
  (glob) => {
    expect(matchGlobs([glob], "a".repeat(100))).toBe(false);
    expect(matchGlobs([glob], "aaab")).toBe(false);
  },
);
