import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { writeChanges } from "./write-changes.js";

it("puts everything back when the last change can't be made", () => {
  const files = { changed: "1", deleted: "2", moved: "3", raced: "edited just now" };
  const root = tempFolder(files);
  const changes = [
    { path: "changed", before: "1", after: "one" },
    { path: "new/deep/file", after: "" },
    { path: "deleted", before: "2" },
    { path: "moved", to: "there", before: "3", after: "three" },
    { path: "raced", before: "4", after: "four" },
  ];
  expect(() => writeChanges(root, changes)).toThrow(/No patch was applied.*raced/);
  expect(
    Object.fromEntries(readdirSync(root).map((name) => [name, readFileSync(join(root, name), "utf8")])),
  ).toEqual(files);
});
