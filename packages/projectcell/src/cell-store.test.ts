import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { createCellStore } from "./cell-store.js";
import { suggestCellName } from "./names.js";

function setUp(files = {}) {
  const workspace = tempFolder(files);
  const warnings = [];
  return {
    workspace,
    warnings,
    cells: createCellStore({ workspace, warn: (warning) => warnings.push(warning) }),
  };
}

it("creates, lists, re-points and deletes cells", async () => {
  const { cells } = setUp();
  const created = await cells.create("b", "/repos/b");
  await cells.create("a", "/repos/a");

  expect((await cells.list()).map(({ name }) => name)).toEqual(["a", "b"]);
  expect(await cells.repoint("b", "/moved")).toEqual({ ...created, repoPath: "/moved" });
  await cells.delete("b");
  await expect(cells.get("b")).rejects.toMatchObject({ code: "PROJECT_NOT_FOUND" });
  await expect(cells.delete("b")).rejects.toMatchObject({ code: "PROJECT_NOT_FOUND" });
});

it("gives a name to exactly one of those who race for it", async () => {
  const { cells } = setUp();
  const results = await Promise.allSettled([1, 2, 3, 4].map((n) => cells.create("a", `/repos/${n}`)));
  expect(results.map((result) => result.reason?.code).sort()).toEqual([
    ...Array(3).fill("PROJECT_EXISTS"),
    undefined,
  ]);
});

it.each(["..", ".", "../x", "a/b", "a\\b", "/abs", "", "nul", "a.", "a\nb", "x".repeat(65)])(
  "refuses the name %j",
  async (name) => {
    const { cells, workspace } = setUp();
    for (const attempt of [() => cells.create(name, "/r"), () => cells.get(name), () => cells.delete(name)]) {
      await expect(attempt()).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
    }
    expect(readdirSync(workspace)).toEqual([]);
  },
);

it.each([
  ["my app (old)", "my-app-old"],
  [".dotfiles", "dotfiles"],
  ["项目", "项目"],
  ["aux", "project-aux"],
  ["…", "project"],
])("names the folder %j %j", (folder, name) => {
  expect(suggestCellName(folder)).toBe(name);
});

it("reads a hand-written file with no version, and keeps its other keys", async () => {
  const { cells, workspace } = setUp({
    "projects/a/project.json": '\ufeff{"repo_path": "/r", "owner": "us"}\r\n',
  });
  await cells.repoint("a", "/s");
  const stored = JSON.parse(readFileSync(join(workspace, "projects/a/project.json"), "utf8"));
  expect(stored).toMatchObject({ version: 1, repo_path: "/s", owner: "us" });
});

it("leaves a file as it is when some of its bytes don't decode", async () => {
  const bytes = Buffer.from('{"repo_path": "/r", "owner": "José"}', "latin1");
  const { cells, workspace } = setUp({ "projects/a/project.json": bytes });
  await expect(cells.repoint("a", "/s")).rejects.toThrow("it is not UTF-8 or UTF-16 text");
  expect(readFileSync(join(workspace, "projects/a/project.json"))).toEqual(bytes);
});

it("refuses a newer or damaged file, and still lists the others", async () => {
  const { cells, warnings } = setUp({
    "projects/new/project.json": '{"version": 2}',
    "projects/bad/project.json": "{",
  });
  await cells.create("good", "/r");

  await expect(cells.repoint("new", "/r")).rejects.toMatchObject({ code: "VERSION_TOO_NEW" });
  await expect(cells.get("bad")).rejects.toMatchObject({ code: "DATA_DAMAGED" });
  expect(await cells.list()).toMatchObject([{ name: "good" }]);
  expect(warnings).toHaveLength(2);
});
