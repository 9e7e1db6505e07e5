import { existsSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import fs from "node:fs/promises";
import { join } from "node:path";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { withScratchCopy } from "./scratch-copy.js";

it("points links and editable installs at the copy, and leaves nothing behind", async () => {
  const { root, write } = createTestRepo({ "src/a.py": "" });
  const outside = tempFolder();
  write({ ".venv/lib/_a.pth": `${root}/src\n${root}-other/src\n`, "notes.txt": root });
  for (const [name, target] of Object.entries({
    absolute: join(root, "src"),
    relative: "src",
    away: outside,
  }))
    symlinkSync(target, join(root, name));

  const used = await withScratchCopy(root, async (copy) => {
    const read = (path) => readFileSync(join(copy, path), "utf8");
    expect([read(".venv/lib/_a.pth"), read("notes.txt")]).toEqual([`${copy}/src\n${root}-other/src\n`, root]);
    expect(["absolute", "relative", "away"].map((name) => realpathSync(join(copy, name)))).toEqual([
      join(copy, "src"),
      join(copy, "src"),
      outside,
    ]);
    expect(existsSync(join(copy, ".git"))).toBe(false);
    return copy;
  });
  expect([existsSync(used), existsSync(join(root, "src/a.py")), existsSync(outside)]).toEqual([
    false,
    true,
    true,
  ]);
});

it("leads every link to the patched code, where only junctions may be made", async () => {
  const { root } = createTestRepo({ "src/a.js": "old" });
  const links = { lib: "src", "a.js": join("src", "a.js"), "0-twice.js": "a.js", dangling: "nothing" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  const { symlink } = fs;
  const refusal = Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  vi.spyOn(fs, "symlink").mockImplementation((target, path, type) =>
    type === "junction" ? symlink(target, path, type) : Promise.reject(refusal),
  );
  onTestFinished(() => void vi.restoreAllMocks());

  const readAll = async (folder) =>
    ["lib/a.js", "a.js", "0-twice.js"].map((path) => readFileSync(join(folder, path), "utf8"));
  const changes = [{ path: "src/a.js", before: "old", after: "new" }];
  expect(await withScratchCopy(root, readAll, { changes })).toEqual(["new", "new", "new"]);
  expect(await readAll(root)).toEqual(["old", "old", "old"]);
});
