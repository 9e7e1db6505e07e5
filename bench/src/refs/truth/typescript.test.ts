import { join } from "node:path";
import { CHECKOUT, createTestRepo, run, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { formatSite, readTruth } from "../truth.js";

const FILES = {
  "tsconfig.json": JSON.stringify({ files: [], compilerOptions: { paths: { "~/*": ["./*"] } } }),
  "lib.ts": [
    "export function save(a: string): void;",
    "export function save(a: unknown) {}",
    "export interface Store { put(): void }",
    "export class Box<T> implements Store { put(_?: T) {} }",
    "export const View = () => null;",
  ].join("\n"),
  "index.ts": 'export { save as keep } from "~/lib";',
  "app.tsx": [
    'import { keep } from "./index";',
    'import * as lib from "./lib";',
    "/** {@link keep} */",
    "console.log({ keep });",
    "const { View } = lib;",
    "new lib.Box<string>().put();",
    "((store: lib.Store) => store.put())(null!);",
    "((loose: any, save: () => void) => [loose.put(), save()])(<lib.View />, null!);",
  ].join("\n"),
};

it("groups uses by definition, through aliases, and says what it couldn't bind", async () => {
  const { root } = createTestRepo(FILES);
  const out = join(tempFolder({}), "truth.json");
  await run([
    process.execPath,
    join(CHECKOUT, "bench/dist/bin.js"),
    "refs-truth",
    "typescript",
    root,
    "--out",
    out,
  ]);

  const { definitions, unresolved } = readTruth(out);
  expect(definitions.map(({ name, line, uses }) => [name, line, uses.map(formatSite)])).toEqual([
    ["save", 2, ["app.tsx:1", "app.tsx:4", "index.ts:1"]],
    ["Store", 3, ["app.tsx:7", "lib.ts:4"]],
    ["Box", 4, ["app.tsx:6"]],
    ["put", 4, ["app.tsx:6"]],
    ["View", 5, ["app.tsx:5", "app.tsx:8"]],
  ]);
  expect(unresolved).toEqual([{ path: "app.tsx", line: 8, name: "put" }]);
});
