import { resolve, win32 } from "node:path";
import { expect, it } from "vitest";
import { foldersAbove, isWithin, pathWithin } from "./paths.js";

it("names the folders above a path, nearest first", () => {
  expect(foldersAbove("a/b/c.ts")).toEqual(["a/b", "a", "."]);
});

it("doesn't take a folder for one whose name starts with it", () => {
  expect([isWithin("src/a", "src"), isWithin("src2/a", "src")]).toEqual([true, false]);
});

it.each([
  ["/repo", "."],
  ["/repo/src/a.ts", "src/a.ts"],
  ["/repo/..data", "..data"],
  ["/repo2/a.ts", undefined],
  ["/", undefined],
])("places %s as %s", (path, expected) => {
  expect(pathWithin(resolve("/repo"), resolve(path))).toBe(expected);
});

it.each([
  [String.raw`C:\repo\src\a.ts`, "src/a.ts"],
  [String.raw`c:\REPO\Src/a.ts`, "Src/a.ts"],
  [String.raw`C:\repo2\a.ts`, undefined],
  [String.raw`D:\repo\a.ts`, undefined],
  [String.raw`\\server\share\repo\a.ts`, undefined],
])("places Windows's %s as %s", (path, expected) => {
  expect(pathWithin(String.raw`C:\repo`, path, win32)).toBe(expected);
});
