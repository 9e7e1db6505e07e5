import { expect, it } from "vitest";
import { selectProofCommands } from "./proof-commands.js";
import { createPackageComparer } from "./whole-commands.js";

const LANGUAGES = { ts: "TypeScript", py: "Python", go: "Go" };
const languageOf = (path) => LANGUAGES[path.slice(-2)];

const command = (kind, run, more = {}) => ({ kind, run, cwd: ".", source: "Makefile", ...more });
const narrow = (runner, prefix, more = {}) => ({ narrow: { runner, prefix, ...more } });
const COMMANDS = [
  command("test", "npm run test:examples", { partial: true, ...narrow("jest", "npm run test:examples --") }),
  command("test", "npm test", { languages: ["TypeScript"] }),
  command("test", "npm run unit", narrow("vitest", "npm run unit --", { exclude: ["e2e/**"] })),
  command("test", "npm run e2e", narrow("vitest", "npm run e2e --", { include: ["e2e/**"] })),
  command("test", "go test ./...", { cwd: "api", source: "api/go.mod", ...narrow("go", "go test") }),
  command("lint", "npm run fix", { rewrites: true }),
  command("lint", "npm run lint", { languages: ["TypeScript"] }),
].map((each) => ({ languages: each.run.startsWith("npm") ? ["TypeScript"] : ["Go"], ...each }));

it.each([
  [
    ["a.ts"],
    ["it's a.test.ts", "e2e/b.spec.ts"],
    ["npm run unit -- 'it'\\''s a.test.ts'", "npm run e2e -- e2e/b.spec.ts", "npm run lint"],
  ],
  [["a.ts"], [], ["npm test", "npm run lint"]],
  [["api/x/a.go"], ["api/x/a_test.go", "api/x/b_test.go", "api/c_test.go"], ["go test ./x ."]],
  [["a.py"], ["test_a.py"], []],
])("proves %j with %j", async (files, tests, runs) => {
  expect(await prove(COMMANDS, files, tests)).toEqual(runs);
});

async function prove(commands, files, tests, texts = {}) {
  const all = [...files, ...tests, ...Object.keys(texts)].map((path) => ({
    path,
    role: "source",
    language: languageOf(path),
  }));
  const repo = { files: all, readText: async (path) => texts[path] };
  return (await selectProofCommands(commands, { files, tests, repo })).map(({ run }) => run);
}

const CRATE = { "core/Cargo.toml": '[package]\nname = "shop-core"' };

it.each([
  ["rspec", {}, ["spec/a b_spec.rb"], ["run 'spec/a b_spec.rb'"]],
  ["phpunit", {}, ["tests/ATest.php", "tests/BTest.php"], ["run tests/ATest.php", "run tests/BTest.php"]],
  ["maven", { "pom.xml": "" }, ["src/test/java/a/CartTest.java"], ["run -Dtest=CartTest"]],
  [
    "maven",
    { "pom.xml": "", "api/pom.xml": "" },
    ["api/src/test/java/ATest.java", "api/src/test/java/BTest.java"],
    ["run -pl api -am -Dsurefire.failIfNoSpecifiedTests=false -Dtest=ATest,BTest"],
  ],
  [
    "gradle",
    { "build.gradle": "", "libs/io/build.gradle.kts": "" },
    ["src/test/java/ATest.java", "libs/io/src/commonTest/kotlin/BTest.kt"],
    ["run :test --tests ATest", "run :libs:io:jvmTest --tests BTest"],
  ],
  [
    "dotnet",
    { "test/Shop/Shop.csproj": "" },
    ["test/Shop/a/ATests.Async.cs", "test/Shop/BTests.cs"],
    ["run test/Shop/Shop.csproj --filter 'FullyQualifiedName~ATests|FullyQualifiedName~BTests'"],
  ],
  [
    "cargo",
    { ...CRATE, "core/src/lib.rs": "mod net;", "core/src/net/mod.rs": "mod retry; #[test] fn a() {}" },
    ["core/src/net/mod.rs", "core/src/net/retry.rs"],
    ["run --lib -- net:: net::retry::"],
  ],
  [
    "go",
    { "a/a_test.go": "//go:build integration\n", "b/b_test.go": "//go:build linux\n" },
    ["a/a_test.go", "b/b_test.go"],
    ["run -tags integration ./a", "run ./b"],
  ],
  [
    "dotnet",
    { "FooTests.cs": "public sealed class WhenFooRuns {}" },
    ["FooTests.cs"],
    ["run --filter 'FullyQualifiedName~WhenFooRuns'"],
  ],
  [
    "gradle",
    { "settings.gradle": "include 'b', 'core'\nproject(':core').projectDir = file('libs/core')" },
    ["b/src/test/java/ATest.java", "libs/core/src/test/java/BTest.java"],
    ["run -p b test --tests ATest", "run -p libs/core test --tests BTest"],
  ],
  [
    "cargo",
    {
      "Cargo.toml": '[package]\nname = "rg"\n[[bin]]\nname = "rg"\npath = "app/main.rs"',
      "app/main.rs": "mod flags { mod defs; }",
    },
    ["app/flags/defs.rs"],
    ["run --bin rg -- flags::defs::"],
  ],
  [
    "cargo",
    { ...CRATE, "core/tests/all.rs": "mod macros;", "core/tests/macros/mod.rs": "macro_rules! a {}" },
    ["core/tests/macros/mod.rs"],
    ["run --test all"],
  ],
  ["cargo", CRATE, ["core/tests/api.rs"], ["run --test api"]],
  [
    "cargo",
    { ...CRATE, "core/tests/it/main.rs": "mod cart;" },
    ["core/tests/it/cart.rs"],
    ["run --test it -- cart::"],
  ],
  [
    "cargo",
    {
      "Cargo.toml": '[package]\nname = "shop"\n[[test]]\nname = "all"\npath = "tests/lib.rs"',
      "tests/lib.rs": "mod wallet;",
      "tests/wallet.rs": "mod send;",
    },
    ["tests/wallet/send.rs"],
    ["run --test all -- wallet::send::"],
  ],
])("narrows %s in %j to %j", async (runner, texts, tests, runs) => {
  expect(await prove([command("test", "everything", narrow(runner, "run"))], [], tests, texts)).toEqual(runs);
});

it.each([
  ["cargo", "src/lost.rs", { "Cargo.toml": "", "src/lib.rs": "// mod lost;" }],
  ["cargo", "tests/loom.rs", { "Cargo.toml": "", "tests/loom.rs": "#![cfg(loom)]" }],
  ["cargo", "src/rt.rs", { "Cargo.toml": "", "src/lib.rs": "cfg_rt! { mod rt; }" }],
  ["maven", "src/test/java/TestData.java", { "src/test/java/TestData.java": "class TestData {}" }],
  [
    "maven",
    "src/test/java/ATest.java",
    { "src/test/java/ATest.java": "class ATest { static int MOST = 3; }" },
  ],
  ["django", "shop/test_cart.py", { "shop/test_cart.py": "def test_total(): pass" }],
  ["minitest", "test/a_test.rb", { "test/a_test.rb": "class ATest < Minitest::Test; end" }],
  ["swift", "Tests/ATests.swift", { "Tests/ATests.swift": "@Test func adds() {}" }],
  ["jest", "a.test.ts", { "a.test.ts": 'import { test } from "@playwright/test";' }],
])("gives the whole command where %s might pass over %s", async (runner, test, texts) => {
  expect(await prove([command("test", "everything", narrow(runner, "run"))], [], [test], texts)).toEqual([
    "everything",
  ]);
});

it("says which tests no command runs", async () => {
  const commands = [
    command("test", "npm test", narrow("jest", "jest", { suites: [{ exclude: ["old/**"] }] })),
  ];
  const repo = { files: [], readText: async () => "" };
  expect(await selectProofCommands(commands, { files: [], tests: ["old/a.test.ts"], repo })).toMatchObject([
    { run: "npm test", skips: ["old/a.test.ts"] },
  ]);
});

it("keeps a narrow command beside the whole one only if that wouldn't run its test", async () => {
  const texts = { "a/a_test.go": "//go:build slow\n", "b/b_test.go": "" };
  const repo = { files: [], readText: async (path) => texts[path] };
  const commands = [command("test", "go test ./...", narrow("go", "go test"))];
  const proof = await selectProofCommands(commands, {
    files: [],
    tests: Object.keys(texts),
    unproven: ["c.go"],
    repo,
  });
  expect(proof.map(({ run }) => run)).toEqual(["go test -tags slow ./a", "go test ./..."]);
});

it("never swaps a command that prepares its tests for the bare runner", async () => {
  const commands = [
    command("test", "nox -s tests", { sets_up: true }),
    command("test", "pytest", { default: true, ...narrow("pytest", "pytest") }),
  ];
  expect(await prove(commands, [], ["test_a.py"])).toEqual(["nox -s tests"]);
});

it("proves a schema by the program around it, and lints it with its own linter", async () => {
  const commands = [
    command("test", "npm test", { languages: ["TypeScript"] }),
    command("test", "go test ./...", { languages: ["Go"] }),
    command("test", "go test ./store/...", { languages: ["Go"], partial: true, selects: ["store/**"] }),
    command("lint", "go vet ./...", { languages: ["Go"] }),
    command("lint", "buf lint", { cwd: "api", languages: ["Protobuf"] }),
  ];
  const languages = {
    "store/db/1.sql": "SQL",
    "store/db.go": "Go",
    "api/a.proto": "Protobuf",
    "api/a.go": "Go",
    "a.ts": "TypeScript",
  };
  const repo = {
    files: Object.entries(languages).map(([path, language]) => ({ path, language, role: "source" })),
  };
  const runs = async (path) =>
    (await selectProofCommands(commands, { files: [path], tests: [], repo })).map(({ run }) => run);

  expect(await runs("store/db/1.sql")).toEqual(["go test ./store/..."]);
  expect(await runs("api/a.proto")).toEqual(["go test ./...", "buf lint"]);
  expect(await runs("store/db.go")).toEqual(["go test ./...", "go vet ./..."]);
  const isSamePackage = createPackageComparer(commands, repo);
  expect([isSamePackage("api/a.go", "store/db.go"), isSamePackage("api/a.go", "a.ts")]).toEqual([
    true,
    false,
  ]);
});

it("runs a crate's tests in its folder, with the features that an untested file needs, or else its workspace's", async () => {
  const texts = {
    "core/Cargo.toml": '[package]\nname = "core"\n[features]\nrail = []',
    "core/src/lib.rs": '#[cfg(feature = "rail")]\nmod rail;\n#[test]\nfn adds() {}',
    "core/src/rail.rs": "",
    "bare/Cargo.toml": '[package]\nname = "bare"',
    "bare/src/lib.rs": "",
  };
  const usual = (run, cwd) =>
    command("test", run, {
      cwd,
      source: `${cwd}/Cargo.toml`,
      default: true,
      ...narrow("cargo", "cargo test"),
    });
  const commands = [
    usual("cargo test --workspace", "."),
    usual("cargo test", "core"),
    usual("cargo test", "bare"),
  ];
  const repo = {
    files: Object.keys(texts).map((path) => ({ path, role: "source", language: "Rust" })),
    readText: async (path) => texts[path],
  };
  const prove = async (path, tests = []) =>
    (await selectProofCommands(commands, { files: [path], tests, repo })).map(
      ({ cwd, run }) => `${cwd}: ${run}`,
    );

  expect(await prove("core/src/lib.rs", ["core/src/lib.rs"])).toEqual(["core: cargo test --lib"]);
  expect(await prove("core/src/rail.rs")).toEqual(["core: cargo test --features rail"]);
  expect(await prove("bare/src/lib.rs")).toEqual([".: cargo test --workspace"]);
});

it("keeps the narrow command for tests that may skip, where the whole one leaves them out", async () => {
  const run = "python tests/runtests.py";
  async function proveGuarded(test) {
    const files = ["a.py", test].map((path) => ({ path, role: "source", language: "Python" }));
    const selected = await selectProofCommands([command("test", run, narrow("runtests", run))], {
      files: ["a.py"],
      tests: [test],
      repo: { files, readText: async () => undefined },
      skipGuardOf: async (path) => ({ path, line: 1, text: '@skipUnlessDBFeature("maps")' }),
    });
    return selected.map((each) => each.run);
  }
  expect(await proveGuarded("tests/gis_tests/test_maps.py")).toEqual([`${run} gis_tests.test_maps`]);
  expect(await proveGuarded("tests/postgres_tests/test_arrays.py")).toEqual([run]);
});

it("runs Django's spatial tests apart, since its script may refuse a command that has one", async () => {
  const run = "python tests/runtests.py";
  const tests = ["tests/shop/tests.py", "tests/gis_tests/test_maps.py", "tests/cart/tests.py"];
  expect(await prove([command("test", run, narrow("runtests", run))], ["a.py"], tests)).toEqual([
    `${run} shop.tests cart.tests`,
    `${run} gis_tests.test_maps`,
  ]);
});
