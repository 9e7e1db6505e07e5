import { createHash } from "node:crypto";
import { chmodSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createTestRepo, fingerprintFolder, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";

async function changesIn(root, base) {
  const before = fingerprintFolder(root);
  const repo = await openRepo(root, { env: process.env });
  const changes = await repo.changes(await repo.snapshot(), base);
  expect(fingerprintFolder(root)).toEqual(before);
  const list = changes.files.map(({ status, path, note }) => `${status} ${path}${note ? ` (${note})` : ""}`);
  return { ...changes, list };
}

const listChanges = async (root, base) => (await changesIn(root, base)).list;
const touch = (root, path) => utimesSync(join(root, path), 1000, 1000);

function cloneRepo(origin, ...options) {
  const root = join(tempFolder(), "clone");
  origin.git("config", "uploadpack.allowFilter", "true");
  origin.git("clone", ...options, pathToFileURL(origin.root).href, root);
  return { root, git: (...args) => origin.git("-C", root, ...args) };
}

/** On the branch `work`. Since it left `main`, each has changed files of its own, and both have changed `shared`. */
function createDivergedRepo() {
  const repo = createTestRepo({ shared: "base\n", theirs: "base\n", dropped: "", untouched: "" });
  repo.git("branch", "work");
  rmSync(join(repo.root, "dropped"));
  repo.commit("Theirs", { shared: "theirs\n", theirs: "theirs\n", "their new": "" });
  repo.git("checkout", "work");
  repo.commit("Ours", { shared: "ours\n", ours: "" });
  return repo;
}

it("lists uncommitted work, staged or not, but not files that were only touched or checked out with CRLF", async () => {
  const { root, write, git, commit } = createTestRepo({
    edited: "one\n",
    gone: "",
    staged: "",
    touched: "x",
    crlf: "a\nb\n",
  });
  symlinkSync("touched", join(root, "link"));
  commit("Link");
  git("config", "core.autocrlf", "true");
  write({ edited: "two\n", staged: "now", "new file": "", crlf: "a\r\nb\r\n" });
  git("add", "staged");
  rmSync(join(root, "gone"));
  utimesSync(join(root, "touched"), 1000, 1000);

  const { list, readBefore } = await changesIn(root);
  expect(list).toEqual(["modified edited", "deleted gone", "added new file", "modified staged"]);
  expect(await readBefore("edited")).toBe("one\n");
});

it("compares with the point where the branch left its base", async () => {
  const { root, git, commit } = createTestRepo({ a: "" });
  git("branch", "work");
  commit("Theirs", { theirs: "" });
  git("checkout", "work");
  commit("Ours", { ours: "" });

  expect((await changesIn(root, "main")).list).toEqual(["added ours"]);
  for (const base of ["nowhere", "--all"])
    await expect(changesIn(root, base)).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
});

it("takes nothing outside a sparse checkout for deleted, and everything for new before the first commit", async () => {
  const sparse = createTestRepo({ "in/a": "", "out/b": "" });
  sparse.git("sparse-checkout", "set", "--cone", "--sparse-index", "in");
  expect((await changesIn(sparse.root)).list).toEqual([]);

  const empty = createTestRepo();
  empty.write({ a: "" });
  expect((await changesIn(empty.root)).list).toEqual(["added a"]);
});

it("sees a change of mode, of line ends, and between a folder and a file", async () => {
  const { root, write } = createTestRepo({ "run.sh": "", lines: "a\n", "folder/a": "", file: "" });
  chmodSync(join(root, "run.sh"), 0o755);
  for (const path of ["folder", "file"]) rmSync(join(root, path), { recursive: true });
  write({ lines: "a\r\n", folder: "", "file/a": "" });

  expect(await listChanges(root)).toEqual([
    "deleted file",
    "added file/a",
    "added folder",
    "deleted folder/a",
    "modified lines",
    "modified run.sh (only its mode)",
  ]);
});

it("goes by the index for a file that git is told not to look at", async () => {
  const { root, git, write } = createTestRepo({ skipped: "", assumed: "", staged: "" });
  write({ staged: "new" });
  git("add", "staged");
  git("update-index", "--skip-worktree", "skipped", "staged");
  git("update-index", "--assume-unchanged", "assumed");
  write({ skipped: "edit", assumed: "edit", staged: "" });

  expect(await listChanges(root)).toEqual(["modified staged"]);
});

it.each(["--sparse-index", "--no-sparse-index"])(
  "sees committed work outside a sparse checkout (%s)",
  async (option) => {
    const { root, git, commit } = createTestRepo({ "in/a": "", "out/b": "", "out/c": "", "other/d": "" });
    commit("Work", { "out/b": "edit", "out/new": "" });
    git("sparse-checkout", "set", "--cone", option, "in");

    expect(await listChanges(root, "HEAD~")).toEqual(["modified out/b", "added out/new"]);
  },
);

it("tells a touched Git LFS file from an edited one, without running the filter", async () => {
  const content = "x".repeat(1_500_000);
  const digest = createHash("sha256").update(content).digest("hex");
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${digest}\nsize ${content.length}\n`;
  const { root, git, write } = createTestRepo({
    ".gitattributes": "*.bin filter=lfs -text",
    "touched.bin": pointer,
    "edited.bin": pointer,
    "pointer.bin": pointer,
    "empty.bin": "",
  });
  git("config", "filter.lfs.clean", "touch ran");
  write({
    "touched.bin": content,
    "edited.bin": `${content.slice(1)}y`,
    "pointer.bin": pointer,
    "empty.bin": "",
  });

  expect(await listChanges(root)).toEqual(["modified edited.bin"]);
});

it("says that it can't tell for a touched file of any other filter", async () => {
  const { root, git, write, commit } = createTestRepo({ ".gitattributes": "*.txt filter=upper" });
  git("config", "filter.upper.clean", "tr a-z A-Z");
  write({ "left.txt": "a", "touched.txt": "a" });
  for (const path of ["left.txt", "touched.txt"]) touch(root, path);
  commit("Filtered");
  write({ "touched.txt": "a" });

  expect(await listChanges(root)).toEqual([
    "modified touched.txt (perhaps only touched: only its filter, upper, can tell)",
  ]);
});

it.each([
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16LE-BOM", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-32LE", (text) => Buffer.from(Uint32Array.from(text, (letter) => letter.codePointAt(0)).buffer)],
  ["ISO-8859-1", (text) => Buffer.from(text, "latin1")],
  ["windows-1252", (text) => Buffer.from(`\x80${text}`, "latin1")],
])("tells a touched file in %s from an edited one", async (encoding, encode) => {
  const { root, write } = createTestRepo({
    ".gitattributes": `*.txt text working-tree-encoding=${encoding}`,
    "touched.txt": encode("café\r\n"),
    "edited.txt": encode("café\r\n"),
  });
  touch(root, "touched.txt");
  write({ "edited.txt": encode("cafè\r\n") });

  expect(await listChanges(root)).toEqual(["modified edited.txt"]);
});

it.runIf(process.platform === "linux")("compares files whose names aren't UTF-8", async () => {
  const { root, commit } = createTestRepo();
  const writeLatin1 = (name, content) => writeFileSync(Buffer.from(join(root, name), "latin1"), content);
  for (const name of ["é same", "é edited"]) writeLatin1(name, "");
  commit("Names");
  for (const name of ["é new", "é edited"]) writeLatin1(name, "text");

  const repo = await openRepo(root, { env: process.env });
  expect((await repo.changes(await repo.snapshot())).files).toEqual([
    { path: "\ufffd edited", status: "modified" },
    { path: "\ufffd new", status: "added" },
  ]);
});

it("gives a file's earlier text decoded as its present text is", async () => {
  const { root } = createTestRepo({ "a.txt": Buffer.from("\ufeffone\r\n", "utf16le") });
  expect(await (await changesIn(root)).readBefore("a.txt")).toBe("one\n");
});

it("reports a worktree that lies inside .git, and the checkout from elsewhere in .git", async () => {
  const { root, git, write } = createTestRepo({ a: "", b: "" });
  git("worktree", "add", ".git/trees/linked");
  write({ a: "main", ".git/trees/linked/b": "linked" });

  expect(await listChanges(join(root, ".git/trees/linked"))).toEqual(["modified b"]);
  expect(await listChanges(join(root, ".git/trees"))).toEqual(["modified a"]);
});

it("sees a submodule that has moved, has work in it or has gone, unless git is told to ignore that", async () => {
  const inner = createTestRepo({ a: "" });
  inner.commit("Second", { a: "two" });
  const { root, git, commit, write } = createTestRepo({ top: "" });
  git("submodule", "add", inner.root, "lib");
  commit("Submodule");
  expect(await listChanges(root)).toEqual([]);

  write({ "lib/a": "edit" });
  expect(await listChanges(root)).toEqual(["modified lib (a submodule, with uncommitted work)"]);
  git("config", "submodule.lib.ignore", "dirty");
  expect(await listChanges(root)).toEqual([]);

  git("-C", "lib", "checkout", "--force", "HEAD~");
  expect(await listChanges(root)).toEqual(["modified lib (a submodule, at another commit)"]);
  git("submodule", "deinit", "--force", "lib");
  expect(await listChanges(root)).toEqual([]);
  rmSync(join(root, "lib"), { recursive: true });
  expect(await listChanges(root)).toEqual(["deleted lib"]);
});

it("refuses a base with which no common commit is known, and its remedy works", async () => {
  const origin = createDivergedRepo();
  const { root, git } = cloneRepo(origin, "--depth=1", "--no-single-branch");
  await expect(changesIn(root, "origin/main")).rejects.toMatchObject({
    message: expect.stringContaining("shallow clone"),
    remedy: expect.stringContaining("git fetch --unshallow"),
  });
  git("fetch", "--unshallow");
  expect(await listChanges(root, "origin/main")).toEqual(["added ours", "modified shared"]);

  origin.git("checkout", "--orphan", "unrelated");
  origin.commit("Unrelated");
  await expect(changesIn(origin.root, "main")).rejects.toThrow("no commit in common");
});

it("names the true cause when a treeless clone lacks the base, and its remedy works", async () => {
  const { root, git } = cloneRepo(createDivergedRepo(), "--filter=tree:0");
  const { message, remedy } = await changesIn(root, "origin/main").catch((error) => error);
  expect(message).toContain("partial clone");

  git(...remedy.split("`")[1].split(" ").slice(1));
  expect(await listChanges(root, "origin/main")).toEqual(["added ours", "modified shared"]);
});

it("leaves out what a merge brings in, until that is edited", async () => {
  const { root, git, write } = createDivergedRepo();
  expect(() => git("merge", "main")).toThrow();
  expect(await changesIn(root)).toMatchObject({ list: ["modified shared (in conflict)"], incoming: 3 });
  expect(await listChanges(root, "main")).toEqual(["added ours", "modified shared (in conflict)"]);

  write({ shared: "both\n", theirs: "theirs\nmine\n" });
  git("add", "--all");
  rmSync(join(root, "ours"));
  const { list, readBefore } = await changesIn(root);
  expect(list).toEqual(["deleted ours", "modified shared", "modified theirs"]);
  expect(await readBefore("theirs")).toBe("theirs\n");
});

it("takes the commit that a rebase or a cherry-pick is applying for the work", async () => {
  const { root, git } = createDivergedRepo();
  const work = ["added ours", "modified shared (in conflict)"];
  expect(() => git("rebase", "main")).toThrow();
  expect([await listChanges(root), await listChanges(root, "main")]).toEqual([work, work]);

  git("rebase", "--abort");
  git("checkout", "main");
  expect(() => git("cherry-pick", "work")).toThrow();
  expect(await listChanges(root)).toEqual(work);
});

it("compares the submodules of another user's repository that the environment says to trust", async () => {
  const { root, git, commit, write } = createTestRepo();
  git("submodule", "add", createTestRepo({ a: "" }).root, "it's");
  commit("Submodule");
  write({ "it's/a": "edit" });
  const env = {
    ...process.env,
    GIT_TEST_ASSUME_DIFFERENT_OWNER: "1",
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "safe.directory",
    GIT_CONFIG_VALUE_0: root,
  };

  const repo = await openRepo(root, { env });
  expect((await repo.changes(await repo.snapshot())).files).toMatchObject([
    { path: "it's", status: "modified" },
  ]);
});
