import { renameSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { openRepo } from "../open-repo.js";

const snapshotOf = async (root, previous) =>
  (await openRepo(root, { env: process.env })).snapshot({ previous });
const pathsOf = (files) => files.map(({ path }) => path);

/** Makes files count as settled, so that their stamps are trusted. */
function letTimePass() {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 10_000 });
  onTestFinished(() => vi.useRealTimers());
}

it("lists what git sees from any folder: untracked files, but not ignored or deleted ones", async () => {
  const { root, write } = createTestRepo({
    ".gitignore": "*.log\n!keep.log",
    "gone.txt": "",
    "src/a.ts": "",
  });
  write({
    ".git/info/exclude": "secret.txt",
    "src/secret.txt": "",
    "src/x.log": "",
    "keep.log": "",
    "new.ts": "",
  });
  rmSync(join(root, "gone.txt"));

  expect(pathsOf((await snapshotOf(join(root, "src"))).files)).toEqual([
    ".gitignore",
    "keep.log",
    "new.ts",
    "src/a.ts",
  ]);
});

it("keeps names with spaces, quotes, line feeds and other alphabets exactly", async () => {
  const names = [" lead.ts", '"q".ts', "a\nb.ts", "tab\t.ts", "日本語.cs"];
  const snapshot = await snapshotOf(
    createTestRepo(Object.fromEntries(names.map((name) => [name, name]))).root,
  );
  expect(await Promise.all(pathsOf(snapshot.files).map(snapshot.readText))).toEqual(names);
});

it("lists a file in conflict once", async () => {
  const { root, git, commit } = createTestRepo({ "a.txt": "base" });
  git("checkout", "-b", "side");
  commit("Side", { "a.txt": "side" });
  git("checkout", "main");
  commit("Main", { "a.txt": "main" });
  expect(() => git("merge", "side")).toThrow();

  expect(pathsOf((await snapshotOf(root)).files)).toEqual(["a.txt"]);
});

it("lists what it won't read, with the reason", async () => {
  const inner = createTestRepo({ "x.txt": "x" });
  const { root, git } = createTestRepo({
    "app.js": "x=1;".repeat(20_000),
    "big.txt": "line\n".repeat(900_000),
    "logo.png": Buffer.from([0x89, 0, 0, 1]),
    "model.bin": "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n",
  });
  git("submodule", "add", inner.root, "inner");
  symlinkSync(".", join(root, "loop"));

  const snapshot = await snapshotOf(root);
  expect(Object.fromEntries(snapshot.files.map(({ path, skipped }) => [path, skipped]))).toEqual({
    "app.js": "minified",
    "big.txt": "over 4 MiB",
    inner: `a submodule, at ${inner.git("rev-parse", "HEAD")}`,
    "logo.png": "binary",
    loop: "a symbolic link",
    "model.bin": "a Git LFS pointer",
  });
  expect(pathsOf(snapshot.files.filter(({ warning }) => warning))).toEqual(["app.js", "big.txt", "inner"]);
  expect(snapshot.submodules).toEqual(["inner"]);
  expect((await snapshotOf(root, snapshot.state)).changed).toEqual([]);
});

it.each([
  ["--no-sparse-index", ["out/b.txt", "out/deep/c.txt"]],
  ["--sparse-index", ["out/"]],
])("tells what a sparse checkout (%s) leaves out from what was deleted", async (option, expected) => {
  const { root, git } = createTestRepo({ "in/a.txt": "", "out/b.txt": "", "out/deep/c.txt": "" });
  git("sparse-checkout", "set", "--cone", option, "in");
  rmSync(join(root, "in/a.txt"));

  expect((await snapshotOf(root)).sparsePaths).toEqual(expected);
});

it("keeps a file in a legacy encoding, with a warning", async () => {
  const snapshot = await snapshotOf(createTestRepo({ "a.c": Buffer.from("// café\nint x;", "latin1") }).root);
  expect(snapshot.files).toMatchObject([{ lines: 2, warning: { code: "FILE_ENCODING" } }]);
  expect(await snapshot.readText("a.c")).toContain("int x;");
});

it("never reads outside the root through a folder that became a link", async () => {
  const { root } = createTestRepo({ "src/a.txt": "inside" });
  rmSync(join(root, "src"), { recursive: true });
  symlinkSync(tempFolder({ "a.txt": "outside" }), join(root, "src"));
  expect(await (await snapshotOf(root)).readText("src/a.txt")).toBeUndefined();
});

it("drops the files of a folder that was moved out and linked to, although their stamps are the same", async () => {
  const { root } = createTestRepo({ "src/deep/a.txt": "one", "src.txt": "two" });
  letTimePass();
  const { state } = await snapshotOf(root);
  const moved = join(tempFolder(), "src");
  renameSync(join(root, "src"), moved);
  symlinkSync(moved, join(root, "src"));

  expect((await snapshotOf(root, state)).paths).toEqual(["src", "src.txt"]);
});

it.each([false, true])(
  "sees an edit that keeps the size and the modification time (settled: %s)",
  async (settled) => {
    const { root, write } = createTestRepo({ "a.txt": "one", "b.txt": "two" });
    if (settled) letTimePass();
    utimesSync(join(root, "a.txt"), 1000, 1000);
    const before = await snapshotOf(root);
    write({ "a.txt": "uno" });
    utimesSync(join(root, "a.txt"), 1000, 1000);

    const after = await snapshotOf(root, before.state);
    expect(pathsOf(after.changed)).toEqual(["a.txt"]);
    expect(after.fingerprint).not.toBe(before.fingerprint);
  },
);

it("refuses to give text that is newer than the snapshot", async () => {
  const { root, write } = createTestRepo({ "a.txt": "one" });
  letTimePass();
  const { state } = await snapshotOf(root);
  const snapshot = await snapshotOf(root, state);
  write({ "a.txt": "two" });

  expect(snapshot.state).toBe(state);
  await expect(snapshot.readText("a.txt")).rejects.toMatchObject({ code: "REPO_CHANGED" });
});

it("follows a tracked file that goes and comes back, although git lists the same paths", async () => {
  const { root, write } = createTestRepo({ "a.txt": "one", "b.txt": "two", "c/d.txt": "three" });
  letTimePass();
  let last = await snapshotOf(root);
  const steps = [
    () => write({ "b.txt": "dos" }),
    () => rmSync(join(root, "a.txt")),
    () => rmSync(join(root, "c"), { recursive: true }),
    () => write({ "a.txt": "uno", "c/d.txt": "tres" }),
  ];
  for (const step of steps) {
    step();
    const before = last;
    last = await snapshotOf(root, JSON.parse(JSON.stringify(before.state)));
    const fresh = await snapshotOf(root);

    expect([last.files, last.fingerprint]).toEqual([fresh.files, fresh.fingerprint]);
    expect(last.paths.map(last.findPlace)).toEqual([...last.paths.keys()]);
    expect(last.editedSince).toBe(step === steps[0] ? before.fingerprint : undefined);
  }
});

it("gives the text that it hashed, when a file changes between two reads of one large scan", async () => {
  const { root, write } = createTestRepo({ "a.txt": "one", "z.txt": "" });
  // More than a snapshot keeps in memory.
  for (let file = 0; file < 9; file++) write({ [`large-${file}.txt`]: `${"x".repeat(99)}\n`.repeat(40_000) });
  const repo = await openRepo(root, { env: process.env });
  let onClassify = () => {};
  const languages = { version: "1", identify: (path) => void onClassify(path) };
  // Nothing has settled, so every file is read again. Finding that the last has gone starts the scan over.
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 10_000 });
  onTestFinished(() => vi.useRealTimers());
  const { state } = await repo.snapshot({ languages });
  rmSync(join(root, "z.txt"));
  onClassify = (path) => path === "large-0.txt" && write({ "a.txt": "two" });

  const snapshot = await repo.snapshot({ previous: state, languages });
  expect(pathsOf(snapshot.changed)).toEqual(["a.txt"]);
  expect(await snapshot.readText("a.txt")).toBe("two");
});
