import fs from "node:fs";
import { join, relative } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { writeAtomically, writeDraft } from "./index.js";

/** A power cut can't be staged, so this watches the real calls that guard against one. */
function watchFlushes(root, file) {
  const flushes = [];
  const folders = new Map();
  const { openSync, fsyncSync } = fs;
  vi.spyOn(fs, "openSync").mockImplementation((path, ...rest) => {
    const descriptor = openSync(path, ...rest);
    folders.set(descriptor, fs.fstatSync(descriptor).isDirectory() && (relative(root, path) || "."));
    return descriptor;
  });
  vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    flushes.push(`${folders.get(descriptor) || "content"}${fs.existsSync(file) ? ", once in place" : ""}`);
    fsyncSync(descriptor);
  });
  onTestFinished(() => vi.restoreAllMocks());
  return flushes;
}

it.each([{}, { mustBeNew: true }])("flushes new folders, the content, and then its folder: %j", (options) => {
  const root = tempFolder();
  const file = join(root, "a/b/rules.json");
  const flushes = watchFlushes(root, file);
  writeAtomically(file, "kept", options);

  expect(flushes).toEqual(["a", ".", "content", "a/b, once in place"]);
  expect(fs.readFileSync(file, "utf8")).toBe("kept");
  expect(fs.readdirSync(join(root, "a/b"))).toEqual(["rules.json"]);
});

it("doesn't wait for the disk when the content can be made again", () => {
  const root = tempFolder();
  const flushes = watchFlushes(root, join(root, "a/cache"));
  writeAtomically(join(root, "a/cache"), "derived", { isRebuildable: true });
  expect(flushes).toEqual([]);
  expect(fs.readFileSync(join(root, "a/cache"), "utf8")).toBe("derived");
});

it("leaves the old file, and no draft, when the name must be new", () => {
  const root = tempFolder({ "project.json": "old" });
  expect(() => writeAtomically(join(root, "project.json"), "new", { mustBeNew: true })).toThrow("EEXIST");
  expect(fs.readdirSync(root)).toEqual(["project.json"]);
  expect(fs.readFileSync(join(root, "project.json"), "utf8")).toBe("old");
});

it("replaces a file only when its draft is committed, and leaves nothing of a discarded one", () => {
  const root = tempFolder({ notes: "old" });
  const file = join(root, "notes");
  const draft = writeDraft(file, [Buffer.from("new, "), Buffer.from("in parts")]);
  writeDraft(file, "unwanted").discard();
  expect(fs.readFileSync(file, "utf8")).toBe("old");

  draft.commit();
  expect(fs.readFileSync(file, "utf8")).toBe("new, in parts");
  expect(fs.readdirSync(root)).toEqual(["notes"]);
});
