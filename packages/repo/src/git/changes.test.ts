import { rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, fingerprintFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";

async function changesIn(root, base) {
  const before = fingerprintFolder(root);
  const repo = await openRepo(root, { env: process.env });
  const changes = await repo.changes(await repo.snapshot(), base);
  expect(fingerprintFolder(root)).toEqual(before);
  return { ...changes, list: changes.files.map(({ status, path }) => `${status} ${path}`) };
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
