import { listPathsInScope } from "@gromit/insights/internal/artifacts";
import { expect, it } from "vitest";
import { runExtractors } from "../run-extractors.js";
import { settingsExtractor } from "./settings.js";

const listing = (paths) =>
  paths.map((path) => ({ path, language: "Other", role: "config", lines: 1, hash: path }));

async function run(texts) {
  const repo = { files: listing(Object.keys(texts).sort()), readText: async (path) => texts[path] };
  const [{ facts, warnings }] = await runExtractors([settingsExtractor], { repo });
  return {
    facts,
    said: facts.map(({ content }) => content),
    warnings: warnings.map(({ message }) => message),
  };
}

it.each([
  [
    {
      "package.json":
        '{"packageManager": "pnpm@9.1.0+sha", "scripts": {"preinstall": "npx only-allow pnpm"}}',
    },
    "pnpm 9.1.0 is enforced: `preinstall` refuses other package managers",
  ],
  [
    { "package.json": '{"devEngines": {"packageManager": {"name": "bun"}}}' },
    "bun is enforced by `devEngines`",
  ],
  [
    { "pyproject.toml": "", "uv.lock": "" },
    "After changing dependencies in `pyproject.toml`, update `uv.lock` with `uv lock`, never by hand",
  ],
  [
    { "web/package.json": "{}", "web/yarn.lock": "" },
    "After changing dependencies in `web/package.json`, update `web/yarn.lock` with `yarn install`, never by hand",
  ],
  [
    { ".nvmrc": "v22.1\n", ".node-version": "lts/*", ".tool-versions": "nodejs 20.0.0\n" },
    "Pinned: Node 22.1 (`.nvmrc`), Node 20.0.0 (`.tool-versions`)",
  ],
  [
    {
      "tsconfig.json":
        '{"extends": "./tsconfig.base", /* ours */ "compilerOptions": {"noUnusedLocals": false,}}',
      "tsconfig.base.json": '{"compilerOptions": {"strict": true, "noUnusedLocals": true}}',
    },
    "TypeScript is checked with `strict`",
  ],
  [{ "pyproject.toml": "[tool.mypy]\nstrict = true\n[tool.pyright]\n" }, "mypy checks types in strict mode"],
  [
    { "Cargo.toml": '[lints.rust]\nunsafe_code = "forbid"\n', "src/lib.rs": "#![forbid(unsafe_code)]" },
    "`unsafe` Rust is refused",
  ],
  [
    { "Directory.Build.props": "<TreatWarningsAsErrors>true</TreatWarningsAsErrors>" },
    ".NET compiler warnings fail the build",
  ],
  [
    { ".husky/pre-push": '#!/bin/sh\n. "$(dirname "$0")/_/husky.sh"\nnpm test\n' },
    "The pre-push hook runs `npm test`",
  ],
  [
    { "lefthook.yml": "pre-commit:\n  commands:\n    lint:\n      run: rubocop\n" },
    "The pre-commit hook runs `rubocop`",
  ],
  [
    {
      ".pre-commit-config.yaml":
        "repos:\n- repo: local\n  hooks:\n  - id: ruff\n  - {id: slow, stages: [manual]}\n",
    },
    "pre-commit runs `ruff`",
  ],
  [
    {
      ".dependency-cruiser.cjs":
        "module.exports = { forbidden: [{ name: 'no-ui-in-core', from: { path: /a\\/'/ }, to: {} }] }",
    },
    "dependency-cruiser holds imports to the rules `no-ui-in-core`",
  ],
  [
    { ".importlinter": "[importlinter:contract:1]\ntype = layers\nname = Domain is pure\n" },
    "import-linter holds imports to the contracts `Domain is pure`",
  ],
  [
    {
      ".golangci.yml":
        "linters:\n  enable: [depguard]\n  settings:\n    depguard:\n      rules:\n        main:\n          deny: [{pkg: io/ioutil}]\n",
    },
    "depguard restricts imports of `io/ioutil`",
  ],
  [
    {
      ".eslintrc.json":
        '{"rules": {"no-restricted-imports": [2, {"paths": ["lodash"], "patterns": [{"group": ["../*"]}]}]}}',
    },
    "ESLint forbids importing `lodash`, `../*`",
  ],
  [
    { "build.gradle.kts": "apiValidation {}", "io/api/io.api": "" },
    "The public API is checked against `io/api/io.api`: after changing it, run `./gradlew apiDump`",
  ],
])("reads %j", async (texts, expected) => {
  expect(await run(texts)).toMatchObject({ said: [expected], warnings: [] });
});

it("claims nothing from settings that are off, conditional or commented out", async () => {
  const { said } = await run({
    "pyproject.toml": "[tool.mypy]\n# strict = true\n[tool.other]\nstrict = true\n",
    "CMakeLists.txt": "if(STRICT)\n  add_compile_options(-Werror)\nendif()\n",
    "build.gradle": "// allWarningsAsErrors = true\n",
    "eslint.config.js": "export default [{ rules: { 'no-restricted-imports': ['warn', 'a'] } }]",
    ".golangci.yml": "linters-settings:\n  depguard:\n    rules:\n      main:\n        deny: [{pkg: log}]\n",
  });
  expect(said).toEqual([]);
});

it("warns of a malformed file, and keeps the other facts", async () => {
  expect(await run({ "tsconfig.json": '{\n"a" 1}', ".nvmrc": "22" })).toMatchObject({
    said: ["Pinned: Node 22 (`.nvmrc`)"],
    warnings: [expect.stringContaining("tsconfig.json:2")],
  });
});

it("applies a lint rule only to the files that no later block exempts", async () => {
  const { facts, said } = await run({
    "eslint.config.js": `const BANNED = ["window"] // it's absent in Node
        export default defineConfig(
          { files: ["src/**"], rules: { "no-restricted-globals": ["error", ...BANNED, "document"] } },
          { files: ["src/dom/**"], rules: { "no-restricted-globals": "off" } },
        )`,
  });
  expect(said).toEqual([
    "ESLint forbids the globals `window`, `document` in `src/**`; some files are exempt",
  ]);
  const files = listing(["a.js", "src/core/a.js", "src/core/b.js", "src/dom/a.js", "src/main.js"]);
  expect(listPathsInScope(facts[0], files)).toEqual(["src/core", "src/main.js"]);
});

it("gives a file to the last code owner that matches it", async () => {
  const { facts, said } = await run({ CODEOWNERS: "* @all\n/api/ @backend # most\n*.sql @data\n" });
  expect(said).toEqual([
    "Changes to `/api/` are reviewed by `@backend`",
    "Changes to `*.sql` are reviewed by `@data`",
  ]);
  const files = listing(["api/a.go", "api/b.sql", "web/api/c.go"]);
  expect(facts.map((fact) => listPathsInScope(fact, files))).toEqual([["api/a.go"], ["api/b.sql"]]);
});
