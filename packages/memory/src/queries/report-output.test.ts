import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory } from "../index.js";

it("replaces a report or an empty file, and nothing else", async () => {
  const { root, git } = createTestRepo({ "a.js": "" });
  const memory = await openMemory({ repo: root, home: tempFolder() });
  const folder = tempFolder({
    "thesis.html": "<!doctype html><title>Mine</title>",
    empty: "",
    "pages/a": "",
  });
  symlinkSync(join(folder, "thesis.html"), join(folder, "link.html"));
  const write = (name) => memory.report({ output: join(folder, name) });

  for (const name of ["thesis.html", "link.html", "pages"])
    await expect(write(name)).rejects.toThrow("isn't a Gromit report");
  expect(readFileSync(join(folder, "thesis.html"), "utf8")).toBe("<!doctype html><title>Mine</title>");

  await write("empty");
  await memory.doctrine.add({ summary: "A later rule" });
  await write("empty");
  expect(readFileSync(join(folder, "empty"), "utf8")).toContain("A later rule");

  git("worktree", "add", join(folder, "linked"));
  await expect(write("linked/report.html")).rejects.toThrow("inside the repository");
});
