import { hashOf } from "@gromit/fact";
import { describe, expect, it } from "vitest";
import { runExtractors } from "../run-extractors.js";
import { BUILT_IN_EXTRACTORS } from "./index.js";

function roleOf(path) {
  if (path.includes("fixtures/")) return "test";
  if (path.startsWith("examples/")) return "example";
  return /\.(ts|py|go)$/.test(path) && !path.includes("config") ? "source" : "config";
}

async function extract(texts) {
  const text = (path) =>
    typeof texts[path] === "object" ? JSON.stringify(texts[path], null, 2) : texts[path];
  const files = Object.keys(texts)
    .sort()
    .map((path) => {
      const language = path.includes("Dockerfile")
        ? "Dockerfile"
        : ({ ts: "TypeScript", py: "Python" }[path.slice(-2)] ?? "Other");
      return {
        path,
        language,
        role: roleOf(path),
        lines: text(path).split("\n").length,
        hash: hashOf(text(path)),
      };
    });
  const extractions = await runExtractors(BUILT_IN_EXTRACTORS, {
    repo: { files, readText: async (path) => text(path) },
  });
  const facts = extractions.flatMap((extraction) => extraction.facts);
  const commands = facts.filter(({ kind }) => kind === "command").map(({ data }) => data);
  return {
    facts,
    commands,
    warnings: extractions.flatMap(({ warnings }) => warnings.map(({ message }) => message)),
    said: (kind) => facts.filter((fact) => fact.kind === kind).map(({ content }) => content),
    runs: commands.map(
      ({ kind, run, cwd, rewrites }) =>
        `${kind}: ${run}${cwd === "." ? "" : ` in ${cwd}`}${rewrites ? " (rewrites)" : ""}`,
    ),
  };
}

describe("package.json", () => {
  it("classifies scripts by what they run, and offers none that ships, watches or does nothing", async () => {
    const scripts = {
      test: "npm run test:code && npm run unit",
      "test:code": "eslint .",
      unit: "cross-env CI=1 jest",
      pretest: "tsc",
      types: "tsc -p .",
      build: "node scripts/make.js",
      tidy: "prettier --write .",
      "test:watch": "jest --watch",
      ship: "tsup && npm publish",
      "build:empty": 'echo "Error: nothing here" && exit 1',
      loop: "npm run loop",
    };
    expect((await extract({ "package.json": { scripts } })).runs).toEqual([
      "test: npm test",
      "lint: npm run test:code",
      "test: npm run unit",
      "lint: npm run types",
      "build: npm run build",
      "lint: npm run tidy (rewrites)",
    ]);
  });

  it.each([
    [{ "pnpm-lock.yaml": "" }, {}, "pnpm test"],
    [{ "yarn.lock": "" }, {}, "yarn test"],
    [{ "bun.lock": "" }, {}, "bun run test"],
    [{ "package-lock.json": "" }, { packageManager: "yarn@4.1.0+sha256.abc" }, "yarn test"],
  ])("uses the root's package manager in a member: %j %j", async (files, root, run) => {
    const { runs } = await extract({
      ...files,
      "package.json": root,
      "a/package.json": { scripts: { test: "jest" } },
    });
    expect(runs).toEqual([`test: ${run} in a`]);
  });

  it.each([
    [{ "package.json": { name: "root", workspaces: ["examples/*", "!examples/off"] } }],
    [{ "package.json": { name: "root", workspaces: { packages: ["examples/on"] } } }],
    [
      {
        "package.json": { name: "root" },
        "pnpm-workspace.yaml": "packages:\n  - ./examples/**\n  - '!**/off'",
      },
    ],
  ])("finds workspace members, but not fixtures: %j", async (root) => {
    const others = ["examples/on", "examples/off", "fixtures/x"].map((folder) => [
      `${folder}/package.json`,
      { name: folder },
    ]);
    const { said } = await extract({ ...root, ...Object.fromEntries(others) });
    expect(said("package")).toEqual([
      "The root is the package root",
      "examples/on is the package examples/on",
    ]);
  });

  it.each([
    ["vitest", "npm test -- --run"],
    ["jest --testPathIgnorePatterns e2e", "npm test -- --runTestsByPath"],
    ["mocha -R spec --ignore test/slow.js test/", "npm exec --no -- mocha -R spec --ignore test/slow.js"],
    ["vitest run --exclude e2e/**", "npm test --"],
    ["mocha --unheard-of", undefined],
    ["jest --watch", "npm exec --no -- jest --runTestsByPath"],
    ["TZ=UTC node --import ./setup.js --test 'test/**/*.js'", "TZ=UTC node --import ./setup.js --test"],
    ["mocha --bail test/", "npm exec --no -- mocha --bail"],
    ["tsc && jest", undefined],
  ])("knows how to narrow %j", async (test, prefix) => {
    expect((await extract({ "package.json": { scripts: { test } } })).commands[0].narrow?.prefix).toBe(
      prefix,
    );
  });

  it("reads which tests a vitest configuration takes", async () => {
    const config =
      "export default {\n  test: {\n    include: ['./e2e/**/*.spec.[tj]s'],\n    coverage: {\n      exclude: ['x'],\n    },\n  },\n}";
    const { commands } = await extract({
      "package.json": { scripts: { e2e: "vitest run -c vitest.config.e2e.ts" } },
      "vitest.config.e2e.ts": config,
    });
    expect(commands[0].narrow).toEqual({
      runner: "vitest",
      prefix: "npm run e2e --",
      include: ["e2e/**/*.spec.[tj]s"],
    });
  });

  it("cites the line that states a script", async () => {
    const { facts } = await extract({
      "package.json": '{\n  // ours\n  "scripts": {\n    "test": "jest",\n  },\n}',
    });
    expect(facts.find(({ kind }) => kind === "command")).toMatchObject({
      category: "observed",
      evidence: [{ path: "package.json", start_line: 4, end_line: 4 }],
    });
  });
});

it("reads go.mod", async () => {
  const { runs, said } = await extract({
    "go.mod": "// ours\nmodule example.com/m\n\ngo 1.22\n",
    "cmd/m/main.go": "package main\nfunc main() {}",
    "fixtures/go.mod": "module other",
  });
  expect(runs).toEqual(["test: go test ./...", "lint: go vet ./...", "build: go build ./..."]);
  expect([...said("package"), ...said("toolchain"), ...said("component")]).toEqual([
    "The root is the package example.com/m",
    "Needs Go 1.22",
    "Packages are managed with Go modules",
    "A program starts at `cmd/m/main.go`",
  ]);
});

describe("pyproject.toml", () => {
  it("runs the tools that it configures or requires, through its package manager", async () => {
    const { runs, said, facts } = await extract({
      "uv.lock": "",
      "pyproject.toml": `[project]\nname = "shop"\ndescription = "Sells things."\n[dependency-groups]\ndev = ["Pytest>=8", "mypy-extensions"]\n[tool.ruff]\nfix = true\n[build-system]\nrequires = []`,
    });
    expect(runs).toEqual(["test: uv run pytest", "lint: uv run ruff check --no-fix", "build: uv build"]);
    expect(said("purpose")).toEqual(["Sells things."]);
    expect(facts.find(({ data }) => data?.name === "ruff").evidence[0].start_line).toBe(6);
  });

  it("reads Poetry's tables, and guesses no test runner", async () => {
    const poetry = '[tool.poetry]\nname = "shop"\n';
    expect((await extract({ "pyproject.toml": poetry })).runs).toEqual([]);
    const withPytest = `${poetry}[tool.poetry.group.dev.dependencies]\npytest = "*"`;
    expect((await extract({ "pyproject.toml": withPytest })).runs).toEqual(["test: poetry run pytest"]);
  });
});

it("reads Makefile targets through variables, prerequisites and continued lines", async () => {
  const Makefile = [
    "GO ?= go",
    "LOOP = $(LOOP)$(LOOP)",
    ".PHONY: all verify",
    "all: bin/app",
    "bin/app: ; $(GO) build -o $@ $(LOOP)",
    "verify: FLAGS = -v",
    "verify: # checks",
    "\t@$(GO) \\",
    "\t  vet ./...",
    "define NOTE",
    "fake: go test",
    "endef",
    "ci: verify",
    "\t$(MAKE) unit",
    "unit:",
    "\t-go test ./...",
    "pages: bin/app",
    "\tbin/app pages",
    "deploy: unit",
    "%.o: %.c",
  ].join("\n");
  expect((await extract({ Makefile })).runs).toEqual([
    "build: make all",
    "lint: make verify",
    "test: make ci",
    "test: make unit",
  ]);
});

it("narrows a Makefile's test recipe with its own flags, to the tests that it selects", async () => {
  const { commands } = await extract({ Makefile: "slow:\n\tgo test -tags slow ./db/..." });
  expect(commands[0].narrow).toEqual({
    runner: "go",
    prefix: "go test -tags slow",
    include: ["db", "db/**"],
  });
});

it("takes from GitHub Actions only the steps that can be run as they stand", async () => {
  const workflow = `
on: [pull_request]
jobs:
  check:
    defaults: { run: { working-directory: web } }
    steps:
      - run: npm ci
      - run: |
          # both
          npx eslint . && npx tsc --noEmit
          cd ../api
          go test \\
            -race ./... 2>&1 | tee log
          if [ -n "$SLOW" ]; then go test -tags slow ./...; fi
          cat <<END
          pytest in prose
          END
      - run: pytest -k "\${{ matrix.part }}"
      - run: pytest $FLAGS
      - run: bin/golangci-lint run
      - run: pytest
        working-directory: \${{ matrix.folder }}
      - run: cargo build --release
        working-directory: .
`;
  const { runs } = await extract({
    ".github/workflows/ci.yml": workflow,
    ".github/workflows/release.yml":
      "on: { push: { tags: [v1] } }\njobs: { a: { steps: [{ run: go build }] } }",
  });
  expect(runs).toEqual([
    "lint: npx eslint . in web",
    "lint: npx tsc --noEmit in web",
    "test: go test -race ./... in api",
    "build: cargo build --release",
  ]);
});

it("describes the last stage of a Dockerfile", async () => {
  const Dockerfile =
    'ARG V=20\nfrom --platform=x node:${V} AS base\nEXPOSE 80\nFROM golang AS tools\nFROM base\nCMD ["node", \\\n  "app.js"]\n';
  expect((await extract({ Dockerfile })).said("component")).toEqual([
    "`Dockerfile` builds an image on `node:20`, exposes 80, starts `node app.js`",
  ]);
});

it("takes a README's opening sentence for the purpose, past its badges", async () => {
  const readme =
    "# Shop\n[![CI](a.svg)](b)\n\nA **small** [shop](https://example.invalid) for\ncats.\n\n## Use\n";
  expect((await extract({ "README.md": readme })).said("purpose")).toEqual(["A small shop for cats."]);
  expect(
    (await extract({ "README.md": "# Shop\n\n## Install\n\nRun the installer now.\n" })).said("purpose"),
  ).toEqual([]);
});

it("describes the tree by its languages and top folders", async () => {
  const { said } = await extract({
    "src/app/a.py": "1\n2",
    "src/app/b.py": "1",
    "web/c.ts": "1",
    "web/fixtures/d": "",
  });
  expect([...said("language"), ...said("directory")]).toEqual([
    "Written in Python (2 source files), TypeScript (1 source file)",
    "`src/app/`: 2 source files (Python)",
    "`web/`: 1 source file (TypeScript), 1 test file",
  ]);
});

it("names each malformed file and its line, and goes on with the rest", async () => {
  const { warnings, runs } = await extract({
    "package.json": '{\n  "name": }',
    "pyproject.toml": "[project]\n\nname = = 1",
    ".github/workflows/ci.yml": "on: push\njobs:\n\tx: 1",
    Makefile: "test:\n\tpytest",
  });
  expect(warnings.map((warning) => warning.split(" ")[0])).toEqual([
    "pyproject.toml:3",
    "package.json:2",
    ".github/workflows/ci.yml:3",
  ]);
  expect(runs).toEqual(["test: make test"]);
});
