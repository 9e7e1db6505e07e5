import fs from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { createDiskSpeller } from "./spelling.js";

it.each([
  ["SRC/button.TSX", "src/Button.tsx"],
  ["SRC/New/file.ts", "src/New/file.ts"],
  ["cafe\u0301/menu.ts", "caf\u00e9/menu.ts"],
  ["\u00c9T\u00c9.md", "e\u0301te\u0301.md"],
])("spells %s as the disk does", (given, expected) => {
  const root = tempFolder({ "src/Button.tsx": "", "caf\u00e9/menu.ts": "", "e\u0301te\u0301.md": "" });
  expect(createDiskSpeller(root)(join(root, given))).toBe(join(root, expected));
});

it("doesn't trust a name because the disk opens it", () => {
  const root = tempFolder({ "src/a.ts": "" });
  const { existsSync } = fs;
  vi.spyOn(fs, "existsSync").mockImplementation((path) =>
    existsSync(root + String(path).slice(root.length).toLowerCase()),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  expect(createDiskSpeller(root)(join(root, "SRC/A.ts"))).toBe(join(root, "src/a.ts"));
});

it.runIf(process.platform === "linux")("keeps apart the names that the disk keeps apart", () => {
  const root = tempFolder({ "Docs/a": "", "docs/a": "" });
  const paths = ["Docs/a", "docs/a", "DOCS/a"].map((path) => join(root, path));
  expect(paths.map(createDiskSpeller(root))).toEqual(paths);
});

it.runIf(process.platform === "linux")("lists no folder for a file that is named exactly", () => {
  const root = tempFolder({ "src/a.ts": "" });
  const list = vi.spyOn(fs, "readdirSync");
  onTestFinished(() => list.mockRestore());
  createDiskSpeller(root)(join(root, "src/a.ts"));
  expect(list).not.toHaveBeenCalled();
});
