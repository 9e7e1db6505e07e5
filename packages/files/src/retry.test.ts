import fs from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { afterEach, expect, it, vi } from "vitest";
import { writeAtomically } from "./index.js";

afterEach(() => vi.restoreAllMocks());

/** A file whose replacement fails so many times, as on Windows while it is open. No pause takes any time. */
function createBusyFile(code, failures = Infinity) {
  const folder = tempFolder({ file: "old" });
  const { renameSync } = fs;
  let count = 0;
  vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
  const rename = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (fs.existsSync(to) && count++ < failures) throw Object.assign(new Error(code), { code });
    renameSync(from, to);
  });
  const readAll = () => fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name), "utf8"));
  return { file: join(folder, "file"), rename, readAll };
}

it.each(["EPERM", "EBUSY"])("renames again after %s", (code) => {
  const { file, readAll } = createBusyFile(code, 3);
  writeAtomically(file, "new");
  expect(readAll()).toEqual(["new"]);
});

it("gives up on a file that stays open, and keeps its content", () => {
  const { file, readAll } = createBusyFile("EPERM");
  expect(() => writeAtomically(file, "new")).toThrow("EPERM");
  expect(readAll()).toEqual(["old"]);
});

it("moves a file that stays open out of the way, if it can be made again", () => {
  const { file, readAll } = createBusyFile("EPERM");
  writeAtomically(file, "new", { isRebuildable: true });
  expect(readAll()).toEqual(["new"]);
});

it("doesn't repeat a rename that failed for another reason", () => {
  const { file, rename } = createBusyFile("ENOSPC");
  expect(() => writeAtomically(file, "new", { isRebuildable: true })).toThrow("ENOSPC");
  expect(rename).toHaveBeenCalledOnce();
});

it("replaces a cache file that a reader really has open", () => {
  const file = join(tempFolder({ file: "old" }), "file");
  const reader = fs.openSync(file, "r");
  writeAtomically(file, "new", { isRebuildable: true });
  const contents = [fs.readFileSync(reader, "utf8"), fs.readFileSync(file, "utf8")];
  fs.closeSync(reader);
  expect(contents).toEqual(["old", "new"]);
});
