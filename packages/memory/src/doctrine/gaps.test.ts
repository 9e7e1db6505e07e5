import { execFileSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { describe, expect, it } from "vitest";
import { openMemory, renderPacket } from "../index.js";
import { openRules } from "../rules.js";

const RULE = { summary: "Never round a total", scope: ["src/billing"] };

async function setUp(rule = RULE) {
  const repo = createTestRepo(SHOP, { name: "demo" });
  const home = tempFolder();
  const warnings = [];
  const open = (root) => openMemory({ repo: root, home, onWarning: ({ code }) => warnings.push(code) });
  const memory = await open(repo.root);
  const { id } = await memory.doctrine.add(rule);
  const rulesFor = (file, from = repo.root) => openRules({ home }).rulesFor(file, { from });
  function clone(...options) {
    const root = join(tempFolder(), "second");
    repo.git("clone", ...options, `file://${repo.root}`, root);
    return root;
  }
  return { ...repo, home, open, memory, id, rulesFor, clone, warnings };
}

const brief = async (memory, task = "invoiceTotal") => renderPacket(await memory.brief(task));

describe("a second clone", () => {
  it("is told of the doctrine that it lacks, until that is imported, and none of its text", async () => {
    const { home, memory, open, rulesFor, clone, id } = await setUp();
    const root = clone();
    const fix = `gromit doctrine export --project demo | gromit -C ${root} doctrine import -`;
    expect(await rulesFor("src/billing/invoice.js", root)).toMatchObject({ doctrine: [], gaps: [{ fix }] });
    expect((await openRules({ home }).audit(root)).problems).toMatchObject([{ fix: `Run \`${fix}\`.` }]);

    const second = await open(root);
    for (const answer of [await brief(second), await second.guide({ short: true })]) {
      expect(answer).toContain(fix);
      expect(answer).not.toContain(RULE.summary);
    }
    await second.doctrine.import(await memory.doctrine.export());
    expect(await brief(second)).not.toContain("Missing doctrine");

    // Removing a rule is a choice, and not a gap.
    await second.doctrine.remove(id);
    expect((await rulesFor("src/billing/invoice.js", root)).gaps).toEqual([]);
  });

  it("is told to import only the rules that it lacks, so that its own edits and removals stay", async () => {
    const { memory, open, rulesFor, clone, id } = await setUp();
    const dropped = await memory.doctrine.add({ summary: "Not wanted in the second clone" });
    const root = clone();
    const second = await open(root);
    await second.doctrine.import(await memory.doctrine.export());
    await second.doctrine.edit(id, { summary: "Round totals down" });
    await second.doctrine.remove(dropped.id);

    const later = await memory.doctrine.add({ summary: "A later rule" });
    expect((await rulesFor("a.js", root)).gaps).toMatchObject([
      { fix: `gromit doctrine list ${later.id} --json --project demo | gromit -C ${root} doctrine import -` },
    ]);
  });

  it("is recognised when it is shallow and the first has moved on, and a stranger isn't", async () => {
    const { commit, git, rulesFor, clone } = await setUp();
    commit("Second", { "a.js": "" });
    const root = clone("--depth=1");
    execFileSync("git", ["remote", "set-url", "origin", "git@example.invalid:Team/demo.git"], { cwd: root });
    git("remote", "add", "origin", "https://example.invalid/team/demo");
    execFileSync(
      "git",
      ["-c", "user.name=T", "-c", "user.email=t@example.invalid", "commit", "--amend", "-mOwn"],
      { cwd: root },
    );

    expect((await rulesFor("a.js", root)).gaps).toHaveLength(1);
    expect((await rulesFor("a.js", createTestRepo({ "a.js": "" }).root)).gaps).toEqual([]);
  });
});

describe("a scoped folder that moved", () => {
  it("is named where its files now are, before and after the commit, until the scope follows", async () => {
    const { git, commit, memory, id, rulesFor } = await setUp();
    git("mv", "src/billing", "src/payments");
    const fix = `gromit doctrine edit ${id} --scope src/payments`;
    expect(await brief(memory)).toContain(fix);
    expect((await rulesFor("src/payments/invoice.js")).gaps).toMatchObject([{ fix }]);

    commit("Rename billing");
    expect(await brief(memory)).toContain(fix);
    expect(await brief(memory, "palette accent")).not.toContain("Missing doctrine");
    expect((await rulesFor("src/payments/invoice.js")).gaps).toMatchObject([{ fix }]);
    expect((await rulesFor("src/ui/theme.js")).gaps).toEqual([]);

    await memory.doctrine.edit(id, { scope: ["src/payments"] });
    expect(await rulesFor("src/payments/invoice.js")).toMatchObject({ doctrine: [{ id }], gaps: [] });
  });

  it("is noticed without git mv", async () => {
    const { root, rulesFor } = await setUp();
    expect((await rulesFor("lib/invoice.js")).gaps).toEqual([]);
    renameSync(join(root, "src/billing"), join(root, "lib"));
    expect((await rulesFor("lib/invoice.js")).gaps).toMatchObject([{ scope: ["lib"] }]);
    renameSync(join(root, "lib"), join(root, "money"));
    expect((await rulesFor("money/invoice.js")).gaps).toMatchObject([{ scope: ["money"] }]);
  });
});

it("gives a submodule's files the doctrine and rule files of its superproject", async () => {
  const { root, git, commit, memory, open, rulesFor } = await setUp({
    summary: "Vendored: ask first",
    scope: ["libs"],
  });
  const library = createTestRepo({
    "src/lib.js": "export function shuffleDeck() {}\n",
    "AGENTS.md": "Library rule\n",
  });
  git("submodule", "add", library.root, "libs/lib");
  commit("Add the library", { ".claude/rules/libs.md": "---\npaths: [libs/**]\n---\nOuter rule for libs\n" });
  await memory.doctrine.add({ summary: "Keep libs/lib/src/lib.js small", scope: ["libs/lib/src/*.js"] });
  await memory.doctrine.add({ summary: "Not for the library", scope: ["src/**"] });

  const found = await rulesFor("libs/lib/src/lib.js");
  expect(found).toMatchObject({ root, path: "libs/lib/src/lib.js" });
  expect(found.doctrine.map(({ summary }) => summary)).toEqual([
    "Vendored: ask first",
    "Keep libs/lib/src/lib.js small",
  ]);
  expect(found.rules.map(({ path }) => path).sort()).toEqual([
    ".claude/rules/libs.md",
    "AGENTS.md",
    "libs/lib/AGENTS.md",
  ]);
  expect((await memory.status()).stale_doctrine).toEqual([]);

  const inside = await brief(await open(join(root, "libs/lib")), "shuffleDeck");
  for (const text of ["Vendored: ask first", "Library rule", "Outer rule for libs", "`../../AGENTS.md`"])
    expect(inside).toContain(text);
  expect(inside).not.toContain("Not for the library");
});

it.each([
  '[submodule "lib"]\n\tpath = libs/lib # pinned\n',
  '[submodule "lib"]\r\n\tPath="libs/lib" ; pinned\r\n',
  '[submodule "lib"] path = libs/lib\n',
])("finds the superproject by a .gitmodules that was edited by hand: %j", async (gitmodules) => {
  const { root, git, rulesFor } = await setUp({ summary: "Vendored: ask first", scope: ["libs"] });
  git("submodule", "add", createTestRepo({ "a.js": "" }).root, "libs/lib");
  writeFileSync(join(root, ".gitmodules"), gitmodules);
  expect((await rulesFor("libs/lib/a.js")).doctrine).toMatchObject([{ summary: "Vendored: ask first" }]);
});

it("gives a repository that only lies in another's folder none of its doctrine", async () => {
  const { root, rulesFor } = await setUp({ summary: "Everywhere" });
  renameSync(createTestRepo({ "a.js": "" }).root, join(root, "other"));
  expect(await rulesFor("other/a.js")).toMatchObject({ doctrine: [], rules: [] });
});

it.each(["--sparse-index", "--no-sparse-index"])(
  "calls no rule stale for a sparse checkout (%s)",
  async (kind) => {
    const { root, home, git, memory, warnings } = await setUp();
    git("sparse-checkout", "set", "--cone", kind, "src/net");
    await memory.doctrine.add({ summary: "Read src/billing/invoice.js first", scope: ["src/ui/*.js"] });
    expect(warnings).toEqual([]);
    expect((await openRules({ home }).audit(root)).problems).toEqual([]);

    await memory.doctrine.add({ summary: "Wrong", scope: ["src/ui/*.css"] });
    expect((await memory.status()).stale_doctrine).toMatchObject([{ missing: ["src/ui/*.css"] }]);
  },
);

it.each([
  ["!./billing", "!src/billing"],
  ["!.\\billing", "!src/billing"],
  ["!../docs", "!./docs"],
  ["./*.js", "src/*.js"],
  ["!*.test.js", "!*.test.js"],
])("from a subfolder, the scope %s becomes %s", async (typed, stored) => {
  const { root } = createTestRepo(SHOP);
  const memory = await openMemory({ repo: join(root, "src"), home: tempFolder() });
  expect((await memory.doctrine.add({ summary: "Rule", scope: [typed] })).scope).toEqual([stored]);
});
