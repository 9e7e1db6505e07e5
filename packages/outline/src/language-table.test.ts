import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { createImportResolver, createLanguageTable, createOutliner, listAffectedLookups } from "./index.js";

const EMPTY = { definitions: [], imports: [] };
const toy = { name: "toy", version: "1", extensions: { toy: "Toy" }, scan: () => EMPTY };

it.each([
  ["api/client_test.go", { language: "Go", isTest: true }, "client"],
  ["LIB/MAIN.PY", { language: "Python", isTest: false }, undefined],
  ["src/Test.java", { language: "Java", isTest: false }, undefined],
  ["check_cart.toy", { language: "Toy", isTest: true }, "cart"],
  ["check_cart.py", { language: "Python", isTest: false }, undefined],
  ["notes.toy/readme", undefined, undefined],
])("names the language and the subject of %s", (path, identity, subject) => {
  const table = createLanguageTable({ languages: [{ ...toy, tests: { files: ["check_*.toy"] } }] });
  expect([table.identify(path), table.findTestSubject(path)]).toEqual([identity, subject]);
});

it("lets an added pack take a built-in one's extension, under another version", async () => {
  const outliner = createOutliner({ languages: [{ ...toy, extensions: { py: "Toy" } }] });
  expect(await outliner.outline("a.py", "def run(): ...")).toEqual(EMPTY);
  expect(outliner.version).not.toBe(createOutliner().version);
});

it("parses with a pack's own .wasm file, though a built-in grammar has the same name", async () => {
  const wasm = createRequire(import.meta.url).resolve("@vscode/tree-sitter-wasm/wasm/tree-sitter-bash.wasm");
  const shell = {
    name: "shell",
    version: "1",
    extensions: { sh: "Shell" },
    grammars: { sh: "go" },
    grammarFiles: { go: pathToFileURL(wasm) },
    query: () => "(function_definition name: (word) @name) @definition.function",
  };
  const outliner = createOutliner({ languages: [shell] });
  const listNames = async (path, text) =>
    (await outliner.outline(path, text)).definitions.map(({ name }) => name);

  expect(await listNames("a.go", "package a\nfunc Run() {}")).toEqual(["Run"]);
  expect(await listNames("a.sh", "deploy() {\n  echo hi\n}")).toEqual(["deploy"]);
});

it.each([
  [{ ...toy, extensions: { ".toy": "Toy" } }, /extensions must be/],
  [{ ...toy, tests: { files: ["tests/*.toy"] } }, /tests must be/],
  [{ ...toy, tests: { helperFiles: "setup.toy" } }, /tests must be/],
  [{ name: "toy", version: "1", extensions: { toy: "Toy" } }, /query must be a function/],
  [
    { name: "toy", version: "1", extensions: { toy: "Toy" }, query: () => "", grammars: {} },
    /none for "toy"/,
  ],
  [null, /not an object/],
])("says what is wrong with the pack %j", (pack, problem) => {
  expect(() => createOutliner({ languages: [pack] })).toThrow(problem);
});

it.each([
  undefined,
  { definitions: [{ name: "run", kind: "function", start_line: 1, end_line: 3, depth: 0 }], imports: [] },
  { definitions: [], imports: [{ specifier: "a" }] },
  { ...EMPTY, scope: { declares: "a" } },
])("refuses the outline %j of a file of two lines", async (outline) => {
  const outliner = createOutliner({ languages: [{ ...toy, scan: () => outline }] });
  await expect(outliner.outline("a.toy", "one\ntwo\n")).rejects.toMatchObject({ code: "FILE_UNREADABLE" });
});

describe("a new file affects the lookup that would now find it", () => {
  it.each([
    ["withExtensions", ".d.toy", "lib/a.d.toy"],
    ["withExtensions", "file", "lib/Toyfile"],
    ["mayHavePart", "a.b", "lib/a.b/c.toy"],
    ["named", "a.d.toy", "lib/a.d.toy"],
    ["has", "lib/Toyfile", "lib/Toyfile"],
  ])("%s(%j)", async (method, argument, path) => {
    const lookups = [];
    const createResolver = (tree) => () => {
      tree[method](argument);
      return [];
    };
    const resolver = createImportResolver(
      { paths: ["main.toy"], readText: async () => undefined },
      {
        languages: [{ ...toy, createResolver }],
        listener: { onLookup: (each) => lookups.push(each), onGroup() {} },
      },
    );
    await resolver.resolve("main.toy", { specifier: "a", line: 1 });

    expect(listAffectedLookups({ path, status: "added", hasNewScope: false })).toContain(lookups[0]);
  });
});
