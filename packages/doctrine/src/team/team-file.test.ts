import fc from "fast-check";
import { expect, it } from "vitest";
import { createCommand } from "../commands/declare-command.js";
import { describeTeamFile, formatTeamDocument, parseTeamFile } from "../team-file.js";

function read(text) {
  const { rules, commands, notes, problems } = parseTeamFile(text);
  return {
    loaded: [
      ...rules.map(({ summary }) => summary),
      ...commands.map(({ run }) => run),
      ...notes.map(({ content }) => content),
    ],
    problems: problems.map(({ line, problem }) => `${line}: ${problem}`),
  };
}

it("reads what people type, in any letter case and in several documents", () => {
  const { rules, commands, notes, problems } = parseTeamFile(`# Ours
Rules:
- Write small commits
- Summary: Count in cents
  Scope: src/billing
--- # Added later
commands:
  - { Kind: Test, run: pytest -x, cwd: ./api/ }
  - hide: make test
notes:
  - content: The gateway is slow
    evidence: src\\net.js:3-5
...
`);
  expect(problems).toEqual([]);
  expect(rules).toMatchObject([{ scope: [] }, { summary: "Count in cents", scope: ["src/billing"] }]);
  expect(commands).toMatchObject([
    { kind: "test", cwd: "api" },
    { kind: "hidden", run: "make test" },
  ]);
  expect(notes).toMatchObject([
    { decision: "accepted", evidence: [{ path: "src/net.js", start_line: 3, end_line: 5 }] },
  ]);
});

it.each([
  ["an unclosed quote", '  - summary: "B', /^[3]: It isn't valid YAML/],
  ["a glob with no quotes", "  - summary: B\n    scope: *.sql", /^[34]: .*(?:alias|quotes)/i],
  ["a scope that lost its indent", "  - summary: B\nscope: src\n  - : [", /^\d: /],
  ["another word for a scope", "  - summary: B\n    paths: src", /^3: This rule is left out.*paths/],
  ["a tab", "  - summary: B\n\tscope: src", /^4: It isn't valid YAML/],
  ["a sentence that a comment would cut", "  - B as #123", /^3: " #" starts a comment/],
  ["a scope outside", "  - { summary: B, scope: ../x }", /^3: .*leaves the repository/],
])("leaves out only the entry with %s, and gives its line", (_, entry, problem) => {
  const { loaded, problems } = read(`rules:\n  - A\n${entry}\n  - C\ncommands:\n  - hide: D\n`);
  expect(loaded).toEqual(["A", "C", "D"]);
  expect(problems[0]).toMatch(problem);
});

it("never widens a rule whose scope has lost its indent", () => {
  expect(read("rules:\n  - A\n  - summary: B\nscope: src\n")).toEqual({
    loaded: ["A"],
    problems: [expect.stringMatching(/^4: /)],
  });
});

it.each(["\t- summary: A\n\t  scope:\n      - src", "  summary: [\n  scope:\n    - src"])(
  "takes no item of a broken entry's scope for a rule, in %j",
  (entry) => expect(read(`rules:\n${entry}\n`).loaded).toEqual([]),
);

it("names a merge conflict, and leaves out the entries that it touches", () => {
  const { loaded, problems } = read(`rules:
  - A
<<<<<<< HEAD
  - summary: Ours
=======
  - summary: Theirs
>>>>>>> topic
    scope: src
  - summary: B
<<<<<<< HEAD
    scope: src
||||||| base
=======
    scope: lib
>>>>>>> topic
  - C
`);
  expect(loaded).toEqual(["A", "C"]);
  expect(problems).toEqual(
    [3, 10].map((line) => expect.stringMatching(`^${line}: This is a merge-conflict marker`)),
  );
});

it("can't name a plugin, an endpoint, a permission or a folder outside", () => {
  const { loaded, problems } = read(`plugins: [./x.mjs]
permissions: { allow: [bash] }
commands:
  - { kind: test, run: a, env: { X: y } }
  - { kind: test, run: b, cwd: ../.. }
  - { kind: test, run: "c\\nrm x" }
  - { kind: test, run: d }
notes:
  - { content: e, evidence: /etc/passwd }
`);
  expect(loaded).toEqual(["d"]);
  expect(problems.map((problem) => Number.parseInt(problem, 10))).toEqual([1, 2, 4, 5, 6, 9]);
});

it("loads the rest beside a title, a repeated list and a newer document", () => {
  const { loaded, problems } = read("Team memory\n\nrules:\n- A\nrules:\n- B\n---\nversion: 2\nrules: [C]\n");
  expect(loaded).toEqual(["A", "B"]);
  expect(problems).toEqual([expect.stringMatching(/^1: /), expect.stringMatching(/^8: .*newer Gromit/)]);
});

it("reads back whatever text it prints, and never throws", () => {
  const part = fc.constantFrom(
    "a",
    " ",
    "\n",
    "#",
    ": ",
    '"',
    "\\",
    "---",
    "<<<<<<< ",
    "é",
    "\u2028",
    "*",
    "[",
    "{",
    "- ",
  );
  const text = fc.array(part, { maxLength: 12 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (middle) => {
      const said = `x${middle}x`;
      const printed = formatTeamDocument({
        rules: [{ id: "r-1", summary: said, scope: ["*.sql"] }],
        commands: [createCommand({ kind: "test", run: "a && b # c" }, "declared")],
        notes: [{ id: "f-0123456789ab", content: said, author: "no", created_at: "2027", evidence: [] }],
      });
      expect(read(printed)).toEqual({ loaded: [said, "a && b # c", said], problems: [] });
      expect(read(`rules:\n- A\n---\n${middle}`).loaded[0]).toBe("A");
    }),
    { seed: 1, numRuns: 150 },
  );
});

it("publishes its JSON Schema", async () => {
  await expect(`${JSON.stringify(describeTeamFile(), null, 2)}\n`).toMatchFileSnapshot(
    "../../memory.schema.json",
  );
});
