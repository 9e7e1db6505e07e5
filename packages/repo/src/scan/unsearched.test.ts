import { chmodSync, lchownSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { createTestRepo } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";

const NOBODY = 65534;

/** Permissions don't bind root, so root hands the repository to another user and acts as that one. */
async function runAsOrdinaryUser(root, work) {
  if (process.geteuid() !== 0) return work();
  const home = dirname(root);
  for (const path of [".", ...readdirSync(home, { recursive: true })])
    lchownSync(join(home, path), NOBODY, NOBODY);
  process.seteuid(NOBODY);
  try {
    return await work();
  } finally {
    process.seteuid(0);
  }
}

it("names what can't be read, each folder once, and takes nothing in it for changed", async () => {
  const { root, write } = createTestRepo({ ".gitignore": "ignored", "tracked/a": "", "tracked/b": "" });
  write({ "src/it's new/c": "", "ignored/d": "", "file.txt": "" });
  const locked = ["tracked", "src/it's new", "ignored", "file.txt"].map((path) => join(root, path));
  for (const path of locked) chmodSync(path, 0);

  const { unsearched, files } = await runAsOrdinaryUser(root, async () => {
    const repo = await openRepo(root, { env: { ...process.env, HOME: dirname(root) } });
    const snapshot = await repo.snapshot();
    return { unsearched: snapshot.unsearched, files: (await repo.changes(snapshot)).files };
  }).finally(() => {
    for (const path of locked) chmodSync(path, 0o700);
  });

  expect(unsearched).toEqual(
    ["file.txt", "src/it's new", "tracked"].map((path) => ({ path, reason: "unreadable" })),
  );
  expect(files).toEqual([{ path: "file.txt", status: "added" }]);
});

it("names the repositories inside this one, and reads a file that took a submodule's place", async () => {
  const { root, git, write } = createTestRepo({ a: "" });
  git("submodule", "add", createTestRepo({ b: "" }).root, "lib");
  git("init", "nested");
  const repo = await openRepo(root, { env: process.env });
  expect((await repo.snapshot()).unsearched).toEqual([
    { path: "lib", reason: "submodule" },
    { path: "nested", reason: "nested repository" },
  ]);

  rmSync(join(root, "lib"), { recursive: true });
  write({ lib: "text" });
  const snapshot = await repo.snapshot();
  expect([snapshot.submodules, await snapshot.readText("lib")]).toEqual([[], "text"]);
});
