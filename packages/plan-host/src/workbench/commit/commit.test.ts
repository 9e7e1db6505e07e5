import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo } from "@gromit/testing";
import { expect, it } from "vitest";
import { openWorkbench, TASK } from "../../testing.js";

const TEXT = [..."abcdefghijklmnop"].map((letter) => `${letter}\n`).join("");
/** The text with these letters in capitals. */
const shout = (letters) =>
  TEXT.replace(/\w/g, (letter) => (letters.includes(letter) ? letter.toUpperCase() : letter));
const patch = (letter) => `@@\n-${letter}\n+${letter.toUpperCase()}\n`;
const crlf = (text) => text.replaceAll("\n", "\r\n");

function open(files = { f: TEXT }) {
  const repo = openWorkbench(files);
  const show = (name) => execFileSync("git", ["show", name], { cwd: repo.root, encoding: "utf8" });
  return {
    ...repo,
    commit: (more = {}) => repo.workbench.commit({ ...TASK, ...more }),
    commitAll: repo.commit,
    /** A file in HEAD, in the index and in the work tree. */
    readVersions: (path = "f") => [show(`HEAD:${path}`), show(`:${path}`), repo.read(path)],
    listStates: async () =>
      Object.values((await repo.workbench.refresh("t")).diffs).map(({ state }) => state),
    async apply(patches = { f: patch("h") }) {
      await repo.planPatches(patches);
      await repo.workbench.apply(TASK);
    },
  };
}

it("commits the plan's lines, and leaves earlier and later edits of that file staged or unstaged", async () => {
  const repo = open();
  repo.write({ f: shout("a") });
  repo.git("add", "f");
  repo.write({ f: shout("ag") });
  await repo.apply();
  repo.write({ f: shout("aghp") });

  expect(await repo.commit()).toEqual({ sha: repo.git("rev-parse", "HEAD"), paths: ["f"], ignored: [] });
  expect(repo.readVersions()).toEqual([shout("h"), shout("ah"), shout("aghp")]);
  expect(repo.git("log", "-1", "--format=%an: %s")).toBe("Test: Do the plan");
});

it("leaves staged what the user staged along with the plan's lines", async () => {
  const repo = open();
  await repo.apply();
  repo.write({ f: shout("hp") });
  repo.git("add", "f");
  await repo.commit();
  expect(repo.readVersions()).toEqual([shout("h"), shout("hp"), shout("hp")]);
});

it.each([
  ["a changed line", patch("h")],
  ["an added line", "@@\n h\n+new\n i\n"],
  ["a removed line", "@@\n g\n-h\n i\n"],
])("commits nothing once %s is undone by hand, and can apply it again", async (_, diff) => {
  const repo = open();
  await repo.apply({ f: diff });
  const applied = repo.read("f");
  repo.write({ f: shout("k") });
  await expect(repo.commit()).rejects.toThrow("No applied patch");
  expect(repo.readVersions()).toEqual([TEXT, TEXT, shout("k")]);

  await repo.workbench.apply(TASK);
  await repo.commit();
  expect(repo.readVersions()).toEqual([applied, applied, applied.replace("k", "K")]);
});

it.each([
  ["rewritten", shout("c").replace("h", "mine")],
  ["half undone", shout("c")],
])("refuses a change that was %s", async (_, text) => {
  const repo = open();
  await repo.apply({ f: patch("c") + patch("h") });
  repo.write({ f: text });
  await expect(repo.commit()).rejects.toThrow("to f is no longer there");
  expect(repo.readVersions()).toEqual([TEXT, TEXT, text]);
});

it("doesn't take lines that start like the ones after them for undone", async () => {
  const repo = open();
  await repo.apply({ f: "@@\n g\n+h\n+i\n+j\n+k\n+new\n h\n" });
  const applied = repo.read("f");
  repo.write({ f: `${applied}more\n` });
  await repo.commit();
  expect(repo.readVersions()).toEqual([applied, applied, `${applied}more\n`]);
});

it("doesn't offer to add lines again once they are edited", async () => {
  const repo = open();
  await repo.apply({ f: "@@\n g\n+h\n+new\n h\n" });
  repo.write({ f: repo.read("f").replace("new", "mine") });
  await expect(repo.workbench.apply(TASK)).rejects.toThrow("applied already");
});

it("refuses a change to lines that aren't committed, or that are staged otherwise", async () => {
  const [uncommitted, staged] = [open(), open()];
  uncommitted.write({ f: `${TEXT}z\n` });
  await uncommitted.apply({ f: patch("z") });
  await expect(uncommitted.commit()).rejects.toThrow("can't be separated");
  expect(uncommitted.readVersions()).toEqual([TEXT, TEXT, `${TEXT}Z\n`]);

  staged.write({ f: TEXT.replace("h", "mine") });
  staged.git("add", "f");
  staged.write({ f: TEXT });
  await staged.apply();
  await expect(staged.commit()).rejects.toThrow("staged in f clashes");
  expect(staged.readVersions()).toEqual([TEXT, TEXT.replace("h", "mine"), shout("h")]);
});

it("commits one hunk of a file, and then the others, which were applied in turn", async () => {
  const repo = open();
  const nodes = await repo.planPatches({ f: [patch("c"), patch("h"), patch("i")] });
  for (const nodeId of nodes.toReversed()) await repo.workbench.apply({ ...TASK, nodeId });
  await repo.commit({ nodeId: nodes[0] });
  expect([repo.readVersions()[0], await repo.listStates()]).toEqual([
    shout("c"),
    ["committed", "applied", "applied"],
  ]);
  await repo.commit();
  expect(repo.readVersions()).toEqual(Array(3).fill(shout("chi")));
});

it("leaves out the user's additions to a new file and to a renamed one, and keeps its mode", async () => {
  const repo = open();
  chmodSync(join(repo.root, "f"), 0o755);
  repo.commitAll("Make it a script");
  await repo.apply({ f: `--- a/f\n+++ b/g\n${patch("h")}`, "new, é": "@@\n+one\n" });
  repo.write({ g: shout("hp"), "new, é": "one\nmine\n" });
  await repo.commit();
  expect(repo.readVersions("g")).toEqual([shout("h"), shout("h"), shout("hp")]);
  expect(repo.readVersions("new, é")).toEqual(["one\n", "one\n", "one\nmine\n"]);
  expect(repo.git("ls-tree", "HEAD", "f", "g")).toMatch(/^100755 blob \w+\tg$/);
});

it("refuses once a deleted file is back with other content", async () => {
  const repo = open();
  await repo.apply({ f: "--- a/f\n+++ /dev/null\n" });
  repo.write({ f: "mine\n" });
  await expect(repo.commit()).rejects.toThrow("no longer there");
});

it.each([
  ["LF", TEXT, shout("h")],
  ["CRLF", crlf(TEXT), crlf(shout("h"))],
])(
  "keeps a file's committed %s when the work tree has CRLF and git converts",
  async (_, stored, expected) => {
    const repo = open({ f: stored });
    repo.git("config", "core.autocrlf", "true");
    repo.write({ f: crlf(TEXT) });
    await repo.apply();
    await repo.commit();
    expect(repo.readVersions()).toEqual([expected, expected, crlf(shout("h"))]);
  },
);

it("passes a long file whole through its filters", async () => {
  const rest = `${"x".repeat(40_000)}\n`;
  const repo = open({ ".gitattributes": "f filter=swap\n" });
  for (const way of ["clean", "smudge"]) repo.git("config", `filter.swap.${way}`, "tr hHxX xXhH");
  repo.commitAll("Add it", { f: TEXT + rest });
  await repo.apply();
  await repo.commit();
  expect(repo.readVersions()[0]).toBe(TEXT.replace("h", "X") + rest.replaceAll("x", "h"));
});

it("keeps local edits that are hidden by skip-worktree hidden", async () => {
  const repo = open();
  repo.git("update-index", "--skip-worktree", "f");
  repo.write({ f: shout("a") });
  await repo.apply();
  await repo.commit();
  expect([repo.readVersions()[0], repo.git("ls-files", "-v")]).toEqual([shout("h"), "S f"]);
});

it("doesn't commit again what the user has committed", async () => {
  const repo = open();
  await repo.apply({ f: "@@\n h\n+new\n i\n" });
  repo.commitAll("By hand", { f: `${repo.read("f")}mine\n` });
  await expect(repo.commit()).rejects.toThrow("HEAD already has");
});

it("keeps the files outside a sparse checkout", async () => {
  const repo = open({ f: TEXT, "away/g": "g\n" });
  repo.git("sparse-checkout", "set", "--cone", "--sparse-index", "here");
  await repo.apply();
  await repo.commit();
  expect([repo.git("show", "--name-status", "--format="), repo.git("status", "--short")]).toEqual([
    "M\tf",
    "",
  ]);
});

it("makes a first commit", async () => {
  const repo = open({});
  repo.write({ mine: "staged\n" });
  repo.git("add", "mine");
  await repo.apply({ f: "@@\n+one\n" });
  await repo.commit();
  expect([repo.git("ls-tree", "--name-only", "HEAD"), repo.git("status", "--short")]).toEqual([
    "f",
    "A  mine",
  ]);
});

it("doesn't conclude the user's merge", async () => {
  const repo = open();
  repo.git("switch", "--create", "side");
  repo.commitAll("Add another", { g: "side\n" });
  repo.git("switch", "main");
  repo.git("merge", "--no-ff", "--no-commit", "side");
  await repo.apply();
  await expect(repo.commit()).rejects.toThrow("A merge is under way");
});

it("doesn't replace a submodule with a file in it", async () => {
  const repo = open();
  repo.git("submodule", "add", createTestRepo({ g: "" }).root, "lib");
  const head = repo.commitAll("Add a submodule");
  await repo.apply({ "lib/new": "@@\n+one\n" });
  await expect(repo.commit()).rejects.toThrow("lib/new");
  expect([repo.git("rev-parse", "HEAD"), repo.git("diff", "--cached")]).toEqual([head, ""]);
});

it("shows a hook only the plan's lines, and leaves nothing staged after one that reformats them", async () => {
  const repo = open();
  await repo.apply();
  repo.write({
    f: shout("hp"),
    ".git/hooks/pre-commit": "#!/bin/sh\n(git show :f; echo end) > f && git add f\n",
  });
  chmodSync(join(repo.root, ".git/hooks/pre-commit"), 0o755);
  await repo.commit();
  expect(repo.readVersions()).toEqual(Array(3).fill(`${shout("h")}end\n`));
});
