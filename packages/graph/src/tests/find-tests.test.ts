import { createLanguageTable } from "@gromit/outline";
import { expect, it } from "vitest";
import { indexCompanions } from "../changes/companions.js";
import { createTestCheck, createTestFinder, indexSubjects } from "./find-tests.js";

function openFinder(files, graph, more = {}) {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const isRunnableTest = (path) => !/helpers|conftest/.test(path);
  const naming = { isRunnableTest, languages: createLanguageTable() };
  const subjects = indexSubjects(files, naming);
  return createTestFinder({ file: (path) => byPath.get(path), subjects, graph, ...naming, ...more });
}

it("finds the tests of 10,000 files of one name without comparing each with all the others", () => {
  const folders = Array.from({ length: 10_000 }, (_, n) => `src/part${n}`);
  const files = folders.flatMap((folder) => [
    { path: `${folder}/view.ts`, role: "source", language: "TypeScript" },
    { path: `${folder}/view.test.ts`, role: "test", language: "TypeScript" },
  ]);
  const findTests = openFinder(files, { importersOf: () => [], importsOf: () => [] });

  const found = folders.flatMap((folder) => findTests(`${folder}/view.ts`).map(({ path }) => path));
  expect(found).toEqual(folders.map((folder) => `${folder}/view.test.ts`));
});

const LANGUAGES = { ts: "TypeScript", py: "Python", go: "Go" };
const languageOf = (path) => LANGUAGES[path.slice(-2)];

it.each([
  ["web/cart.ts", ["web/cart.test.ts", "web/checkout.test.ts"]],
  ["shop/db/utils.py", ["tests/db/test_utils.py"]],
  ["shop/http/utils.py", []],
  ["shop/json/__init__.py", ["tests/test_json.py"]],
  ["api/client.go", ["api/client_test.go", "api/auth_test.go"]],
  ["other/client.go", []],
])("finds the tests of %s", (path, expected) => {
  const files = `web/cart.ts web/cart.test.ts web/checkout.test.ts web/test/helpers.ts tests/test_cart.py
    shop/db/utils.py shop/http/utils.py shop/json/__init__.py tests/db/test_utils.py tests/test_json.py tests/conftest.py
    api/client.go api/auth_test.go api/client_test.go other/client.go`
    .split(/\s+/)
    .map((each) => ({
      path: each,
      language: languageOf(each),
      role: each.includes("test") ? "test" : "source",
    }));
  const importersOf = (each) =>
    each === "web/cart.ts" ? ["web/checkout.test.ts", "web/test/helpers.ts"] : [];

  expect(openFinder(files, { importersOf })(path).map((test) => test.path)).toEqual(expected);
});

it.each([
  ["tests/templates/test_cache.py", {}, false],
  ["tests/templates/test_cache.py", { mentions: true }, true],
  ["tests/templates/test_cache.py", { isOnlyOne: true }, true],
  ["tests/templates/test_cache.py", { isFromOutside: true }, true],
  ["tests/http/test_cache.py", {}, true],
  ["tests/caches/test_cache.py", {}, true],
  ["tests/api/test_cache.py", {}, true],
  ["tests/integration/test_cache.py", {}, true],
  ["tests/cache/tests.py", {}, true],
  ["tests/test_cache.py", {}, true],
])(
  "takes %s, with %o, for the test of shop/http/cache.py: %s",
  (test, { mentions, isOnlyOne, isFromOutside }, expected) => {
    const files = [
      { path: "shop/http/cache.py", role: "source" },
      { path: "shop/engine.py", role: "source" },
      ...(isOnlyOne ? [] : [{ path: "shop/db/models/cache.py", role: "source" }]),
      { path: test, role: "test", lines: 50 },
    ].map((file) => ({ ...file, language: "Python" }));
    const findTests = openFinder(
      files,
      { importersOf: () => [], importsOf: () => (isFromOutside ? [] : ["shop/engine.py"]) },
      {
        definitionsOf: (path) => [
          { name: path === test ? "test_it" : "patch_headers", kind: "function", depth: 0 },
        ],
        listFilesWithWord: (word) => (mentions && word === "patch_headers" ? [test] : []),
      },
    );
    expect(findTests("shop/http/cache.py").length > 0).toBe(expected);
  },
);

it("ties an example's test to that example's code, and not to the library that it imports", () => {
  const test = "examples/blog/tests/test_posts.py";
  const files = ["shop/app.py", "examples/blog/main.py", test].map((path) => ({
    path,
    language: "Python",
    role: path === test ? "test" : "source",
  }));
  const findTests = openFinder(files, { importersOf: (path) => (path === test ? [] : [test]) });
  expect(findTests("shop/app.py")).toEqual([]);
  expect(findTests("examples/blog/main.py")).toMatchObject([{ path: test }]);
});

it("finds a test by shared history, and the tests inside a Rust file", () => {
  const files = [
    { path: "src/net.rs", language: "Rust", role: "source" },
    { path: "tests/smoke.rs", language: "Rust", role: "test" },
  ];
  const commits = Array(3).fill({ paths: ["src/net.rs", "tests/smoke.rs"] });
  const testsOf = openFinder(
    files,
    { importersOf: () => [] },
    { companions: indexCompanions(commits), definitionsOf: () => [{ name: "tests" }] },
  );
  expect(testsOf("src/net.rs").map(({ reason }) => reason)).toEqual([
    "has tests of its own",
    "changed with it in 3 of 3 commits",
  ]);
});

it("names no Go file that holds only benchmarks", () => {
  const functions = { "a/sum_test.go": "BenchmarkSum", "a/all_test.go": "TestAll", "a/sum.go": "Sum" };
  const files = Object.keys(functions).map((path) => ({
    path,
    language: "Go",
    role: path.includes("test") ? "test" : "source",
  }));
  const definitionsOf = (path) => [{ name: functions[path], kind: "function" }];
  const findTests = openFinder(files, { importersOf: () => [] }, { definitionsOf });
  expect(findTests("a/sum.go").map(({ path }) => path)).toEqual(["a/all_test.go"]);
});

it("tells an added language's helpers from its tests by the names that its pack gives", () => {
  const tests = {
    files: ["check_*.toy"],
    helperFiles: ["check_setup.toy"],
    doubtfulFiles: ["check_util*.toy"],
    stubFiles: ["check_app.toy"],
  };
  const scan = () => ({ definitions: [], imports: [] });
  const languages = createLanguageTable({
    languages: [{ name: "toy", version: "1", extensions: { toy: "Toy" }, scan, tests }],
  });
  function isTest(name, { defines = "build", lines = 10 } = {}) {
    const check = createTestCheck({
      languages,
      file: (path) => ({ path, role: "test", language: "Toy", lines }),
      definitionsOf: () => [{ name: defines, kind: "function" }],
      isRunnableTest: () => false,
    });
    return check(`tests/${name}.toy`);
  }

  expect(isTest("check_cart")).toBe(true);
  expect(isTest("check_setup", { defines: "test_it" })).toBe(false);
  expect([isTest("check_utils"), isTest("check_utils", { defines: "test_it" })]).toEqual([false, true]);
  expect([isTest("check_app"), isTest("check_app", { lines: 16 })]).toEqual([false, true]);
});
