import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { createTestRepo, fingerprintFolder, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory, renderPacket } from "../index.js";
import { openRules } from "./open-rules.js";

const FILES = {
  ".gitignore": "secrets.yml\nmine/\n*.local.md\n",
  "retry.js": "export function retry() {}\n",
  "secrets.yml": "SECRET_TEXT\n",
  "mine/notes.md": "NOTES_TEXT\n",
  "docs/guide.md": "GUIDE_TEXT. Never commit @../secrets.yml\n",
};

function setUp(files, links = {}) {
  const repo = createTestRepo({ ...FILES, ...files });
  for (const [name, target] of Object.entries<string>(links)) {
    mkdirSync(dirname(join(repo.root, name)), { recursive: true });
    symlinkSync(target, join(repo.root, name));
  }
  const warnings: string[] = [];
  const options = { home: tempFolder(), onWarning: ({ message }) => warnings.push(message) };
  async function listMarks(more = {}) {
    const { rules } = await openRules({ ...options, ...more }).rulesFor("retry.js", { from: repo.root });
    return [...new Set(JSON.stringify(rules).match(/[A-Z]+(?=_TEXT)/g))].sort();
  }
  return { ...repo, options, warnings, listMarks };
}

it("keeps an ignored file that a tracked rule file names out of rules and packets, and says so", async () => {
  const { root, options, warnings, listMarks } = setUp({
    "CLAUDE.md": "RULE_TEXT. Never commit @secrets.yml",
  });
  const before = fingerprintFolder(root);
  expect(await listMarks()).toEqual(["RULE"]);
  expect(warnings).toEqual(["CLAUDE.md imports secrets.yml, which was not read: git ignores secrets.yml."]);

  const packet = await (await openMemory({ ...options, repo: root })).brief("Fix `retry`");
  expect(renderPacket(packet).match(/[A-Z]+_TEXT/g)).toEqual(["RULE_TEXT"]);
  expect((await openRules(options).audit(root)).problems).toMatchObject([
    { path: "CLAUDE.md", fix: expect.stringContaining("backticks") },
  ]);
  expect(fingerprintFolder(root)).toEqual(before);
});

it.each([
  ["a chain of imports", { "CLAUDE.md": "@docs/guide.md" }, {}, ["GUIDE"]],
  ["a local file that imports a tracked one", { "CLAUDE.local.md": "@docs/guide.md" }, {}, ["GUIDE"]],
  ["an imported link", { "CLAUDE.md": "@linked.md" }, { "linked.md": "mine/notes.md" }, []],
  ["a rule file that is a link", {}, { "CLAUDE.md": "mine/notes.md" }, []],
  ["a rule folder that is a link", {}, { ".claude/rules": "../mine" }, []],
  ["Kiro's import", { ".kiro/steering/a.md": "#[[file:secrets.yml]]" }, {}, []],
])("reads no ignored file through %s", async (_, files, links, marks) => {
  expect(await setUp(files, links).listMarks()).toEqual(marks);
});

it.each([
  ["a local rule file", { "CLAUDE.md": "@mine/CLAUDE.local.md", "mine/CLAUDE.local.md": "NOTES_TEXT" }, {}],
  ["what an ignored rule file imports", { "CLAUDE.local.md": "@mine/notes.md" }, {}],
  ["what an ignored link leads to", {}, { "CLAUDE.local.md": "mine/notes.md" }],
])("reads %s", async (_, files, links) => {
  expect(await setUp(files, links).listMarks()).toEqual(["NOTES"]);
});

it("reads a file that is tracked in spite of .gitignore, and one that isn't committed yet", async () => {
  const { git, write, listMarks } = setUp({ "CLAUDE.md": "@mine/notes.md @new.md @secrets.yml" });
  git("add", "--force", "mine/notes.md");
  write({ "new.md": "NEW_TEXT" });
  expect(await listMarks()).toEqual(["NEW", "NOTES"]);
});

it("asks a nested repository about its own files, unless it is ignored as a whole", async () => {
  const { git, write, listMarks } = setUp({ "CLAUDE.md": "@lib/a.md @lib/b.md @mine/notes.md" });
  write({ "lib/a.md": "LIB_TEXT", "lib/b.md": "SECRET_TEXT", "lib/.gitignore": "b.md\n" });
  for (const folder of ["lib", "mine"]) git("init", "--quiet", folder);
  expect(await listMarks()).toEqual(["LIB"]);
});

it("needs no git to import a rule file, and imports nothing else when git can't be asked", async () => {
  const { warnings, listMarks } = setUp({ "AGENTS.md": "RULE_TEXT", "CLAUDE.md": "@AGENTS.md @secrets.yml" });
  expect(await listMarks({ env: { ...process.env, PATH: tempFolder() } })).toEqual(["RULE"]);
  expect(warnings).toEqual([expect.stringContaining("git can't say whether it ignores secrets.yml")]);
});

it("hides a password in an imported file, whatever the folders above the checkout are called", async () => {
  const folder = tempFolder({
    "lang/shop/AGENTS.md": "See @db.yml",
    "lang/shop/db.yml": "password: swordfishes\n",
  });
  const { rules } = await openRules({ home: tempFolder() }).rulesFor("a.js", {
    from: join(folder, "lang/shop"),
  });
  expect(rules[0].content).toContain("password: [REDACTED]");
});
