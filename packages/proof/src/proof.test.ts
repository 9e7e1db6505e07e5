import { expect, it } from "vitest";
import { selectProofCommands } from "./proof-commands.js";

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
    ["run -pl api -am -Dtest=ATest,BTest -Dsurefire.failIfNoSpecifiedTests=false"],
  ],
  [
    "gradle",
    { "build.gradle": "", "libs/io/build.gradle.kts": "" },
    ["src/test/java/ATest.java", "libs/io/src/commonTest/kotlin/BTest.kt"],
    ["run :test --tests ATest :libs:io:jvmTest --tests BTest"],
  ],
  [
    "dotnet",
    { "test/Shop/Shop.csproj": "" },
    ["test/Shop/a/ATests.Async.cs", "test/Shop/BTests.cs"],
    ["run test/Shop/Shop.csproj --filter 'FullyQualifiedName~ATests|FullyQualifiedName~BTests'"],
  ],
  [
    "cargo",
    CRATE,
    ["core/src/net/mod.rs", "core/src/net/retry.rs"],
    ["run -p shop-core --lib -- net:: net::retry::"],
  ],
  [
    "go",
    { "a/a_test.go": "//go:build integration\n", "b/b_test.go": "//go:build linux\n" },
    ["a/a_test.go", "b/b_test.go"],
    ["run -tags integration ./a ./b"],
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
    ["run :b:test --tests ATest :core:test --tests BTest"],
  ],
  [
    "cargo",
    { "Cargo.toml": '[package]\nname = "rg"\n[[bin]]\npath = "app/main.rs"' },
    ["app/flags/defs.rs"],
    ["run -p rg flags::defs::"],
  ],
  ["cargo", CRATE, ["core/tests/api.rs"], ["run -p shop-core --test api"]],
  [
    "cargo",
    { ...CRATE, "core/tests/it/main.rs": "" },
    ["core/tests/it/cart.rs"],
    ["run -p shop-core --test it cart::"],
  ],
  [
    "cargo",
    { "Cargo.toml": '[package]\nname = "shop"\n[[test]]\nname = "all"\npath = "tests/lib.rs"' },
    ["tests/wallet/send.rs"],
    ["run -p shop --test all wallet::send::"],
  ],
])("narrows %s in %j to %j", async (runner, texts, tests, runs) => {
  expect(await prove([command("test", "everything", narrow(runner, "run"))], [], tests, texts)).toEqual(runs);
});
