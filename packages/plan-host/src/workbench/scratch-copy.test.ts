import { existsSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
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
      `${copy}/src`,
      `${copy}/src`,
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
