import { posix } from "node:path";
import type { RunnerProject } from "./runner-project.js";

const SOURCE = "src/fare.js";
const CHECK = `() => { if (fare() !== 42) throw new Error("wrong fare"); }`;
const EXEC = "npm exec --no --";

/** How each runner's test begins, and whether the project is of modules. */
const STYLES = {
  jest: { header: "", isModule: false },
  "jest, with modules": { header: "", isModule: true },
  mocha: { header: "const test = it;", isModule: false },
  vitest: { header: 'import { test } from "vitest";', isModule: true },
  node: { header: 'import { test } from "node:test";', isModule: true },
  playwright: { header: 'import { test } from "@playwright/test";', isModule: true },
  bun: { header: 'import { test } from "bun:test";', isModule: true },
  deno: { header: "const test = Deno.test;", isModule: true },
};

interface Options {
  readonly test?: string;
  readonly scripts?: Record<string, string>;
  readonly manifest?: object;
  readonly files?: RunnerProject["files"];
  /** Code that the test runs first, to show that it was given what it needs. */
  readonly demands?: string;
  readonly imports?: string;
  readonly prepare?: string;
}

function createProject(
  style: keyof typeof STYLES,
  name: string,
  prints: string,
  options: Options,
): RunnerProject {
  const { header, isModule } = STYLES[style];
  const {
    test = "test/fare.test.js",
    scripts,
    manifest,
    files,
    demands = "",
    imports = SOURCE,
    prepare,
  } = options;
  const specifier = `./${posix.relative(posix.dirname(test), imports)}`;
  const load = isModule
    ? `import { fare } from "${specifier}";`
    : `const { fare } = require("${specifier}");`;
  return {
    name: `${style}: ${name}`,
    needs: style === "bun" || style === "deno" ? [style] : ["npm"],
    source: SOURCE,
    tests: [test],
    prints: [prints],
    prepare,
    files: {
      ...(style !== "deno" && {
        "package.json": { name: "fares", ...(isModule && { type: "module" }), scripts, ...manifest },
      }),
      [SOURCE]: isModule ? "export const fare = () => 41;\n" : "exports.fare = () => 41;\n",
      [test]: `${header}\n${load}\n${demands}\ntest("fare", ${CHECK});\n`,
      ...files,
    },
  };
}

const demand = (condition: string) => `if (!(${condition})) throw new Error("not set up");`;
const PASSING_VITEST = 'import { test } from "vitest";\ntest("unit", () => {});\n';
const VITEST_PROJECTS = `export default { test: { projects: [
  "./runtimes/*/vitest.config.js",
  { test: { name: "main", include: ["test/**/(*.)+(spec|test).+(ts|js)"] } },
] } };`;

export const JAVASCRIPT_PROJECTS: readonly RunnerProject[] = [
  createProject("jest", "a plain script", "npm test -- --runTestsByPath test/fare.test.js", {
    scripts: { test: "jest" },
  }),
  createProject("jest", "a filter by name", `${EXEC} jest --runTestsByPath test/fare.test.js`, {
    scripts: { test: "jest -t unit" },
  }),
  createProject(
    "jest",
    "a script that passes with no tests, and ignores the file",
    `${EXEC} jest --runTestsByPath it/fare.test.js`,
    {
      test: "it/fare.test.js",
      scripts: { test: "jest --passWithNoTests --testPathIgnorePatterns /it/" },
      manifest: { devDependencies: { jest: "*" } },
    },
  ),
  createProject(
    "jest",
    "a second configuration",
    "npm run test:e2e -- --runTestsByPath test/fare.e2e-spec.js",
    {
      test: "test/fare.e2e-spec.js",
      scripts: { test: "jest --passWithNoTests", "test:e2e": "jest --config ./test/jest-e2e.json" },
      manifest: { jest: { rootDir: "src", testRegex: ".*\\.spec\\.js$" } },
      files: { "test/jest-e2e.json": { rootDir: ".", testRegex: ".e2e-spec.js$" } },
    },
  ),
  createProject("jest", "projects", "npm run test:slow -- --runTestsByPath slow/fare.test.js", {
    test: "slow/fare.test.js",
    scripts: { test: "jest --selectProjects unit", "test:slow": "jest --selectProjects slow" },
    files: {
      "jest.config.js": `module.exports = { projects: [
        { displayName: "unit", roots: ["<rootDir>/src"] },
        { displayName: "slow", testMatch: ["<rootDir>/slow/**/*.test.js"] },
      ] };`,
    },
  }),
  createProject("jest, with modules", "started by Node", "npm test -- --runTestsByPath test/fare.test.js", {
    scripts: { test: "node --experimental-vm-modules node_modules/jest/bin/jest.js" },
    manifest: { devDependencies: { jest: "*" } },
  }),
  createProject(
    "jest",
    "after a step, with a configuration",
    "npm test -- --runTestsByPath test/fare.test.js",
    {
      scripts: { test: "node make.js && jest --config jest.unit.json" },
      manifest: { devDependencies: { jest: "*" } },
      files: {
        "make.js": 'require("fs").writeFileSync("made.json", "1");',
        "jest.unit.json": { globals: { UNIT: true } },
      },
      demands: `require("../made.json"); ${demand("UNIT")}`,
    },
  ),
  createProject(
    "jest",
    "a threshold of coverage",
    `${EXEC} jest --coverage=false --runTestsByPath test/fare.test.js`,
    {
      scripts: { test: "jest --coverage" },
      manifest: {
        jest: {
          collectCoverage: true,
          collectCoverageFrom: ["src/*.js"],
          coverageThreshold: { global: { lines: 100 } },
        },
      },
      files: { "src/other.js": "exports.other = () => 1;\n" },
    },
  ),
  createProject(
    "jest",
    "variables from the script that calls it",
    `RATE=low ${EXEC} jest --runTestsByPath test/fare.test.js`,
    {
      scripts: { test: "RATE=low npm run unit", unit: "jest" },
      demands: demand("process.env.RATE"),
    },
  ),
  createProject("mocha", "a filter by name", `${EXEC} mocha test/fare.test.js`, {
    scripts: { test: "mocha -g unit" },
  }),
  createProject(
    "mocha",
    "a filter in its configuration",
    "npm test -- --grep '/.*/' --no-invert test/fare.test.js",
    {
      scripts: { test: "mocha" },
      files: { ".mocharc.json": { grep: "fare", invert: true } },
    },
  ),
  createProject("mocha", "a hook that builds", `npm run pretest && ${EXEC} mocha test/fare.test.js`, {
    scripts: { pretest: "mkdir -p dist && cp src/fare.js dist", test: "mocha 'test/**/*.test.js'" },
    imports: "dist/fare.js",
    prepare: "mkdir dist && echo 'exports.fare = () => 42' > dist/fare.js",
  }),
  createProject(
    "jest",
    "an option with a list",
    `${EXEC} jest --setupFiles ./a.js ./b.js --runTestsByPath test/fare.test.js`,
    {
      scripts: { test: "jest --setupFiles ./a.js ./b.js --coverage" },
      files: { "a.js": "", "b.js": "globalThis.READY = true;" },
      demands: demand("globalThis.READY"),
    },
  ),
  createProject(
    "mocha",
    "the tests' own database",
    `DATABASE_URL=sqlite:///test.db ${EXEC} mocha test/fare.test.js`,
    {
      scripts: { test: "export DATABASE_URL=sqlite:///test.db && mocha test/" },
      demands: demand("process.env.DATABASE_URL"),
    },
  ),
  createProject("mocha", "a file of variables", "npm test", {
    scripts: { test: ". ./env.sh && mocha test/" },
    files: { "env.sh": "export RATE=low\n" },
    demands: demand("process.env.RATE"),
  }),
  createProject(
    "mocha",
    "a plain filter in package.json",
    "npm test -- --fgrep '' --no-invert test/fare.test.js",
    {
      scripts: { test: "mocha" },
      manifest: { mocha: { fgrep: "fare", invert: true } },
    },
  ),
  createProject("mocha", "by its path", "./node_modules/.bin/mocha test/fare.test.js", {
    scripts: { test: "./node_modules/.bin/mocha test/" },
  }),
  createProject("mocha", "through npx under Yarn", "npx mocha test/fare.test.js", {
    scripts: { test: "npx mocha test/" },
    files: { "yarn.lock": "" },
  }),
  createProject(
    "mocha",
    "a set-up file among its arguments",
    `${EXEC} mocha test/setup.js test/fare.test.js`,
    {
      scripts: { test: "mocha test/setup.js 'test/*.test.js'" },
      files: { "test/setup.js": "globalThis.READY = true;" },
      demands: demand("globalThis.READY"),
    },
  ),
  createProject("mocha", "under a threshold of coverage", `${EXEC} mocha test/fare.test.js`, {
    scripts: { test: "c8 --all --check-coverage --lines 100 mocha" },
    files: { "src/other.js": "exports.other = () => 1;\n" },
  }),
  createProject("vitest", "a script that would watch", "npm test -- --run test/fare.test.js", {
    scripts: { test: "vitest" },
  }),
  createProject("vitest", "a test of another project", `${EXEC} vitest run test/fare.test.js`, {
    scripts: { test: "vitest run --project node" },
    manifest: { devDependencies: { vitest: "*" } },
    files: {
      "vitest.config.js": VITEST_PROJECTS,
      "runtimes/node/vitest.config.js": 'export default { test: { name: "node" } };',
      "runtimes/node/unit.test.js": PASSING_VITEST,
    },
  }),
  createProject("vitest", "names of its own", "npm run e2e -- e2e/fare.spec.js", {
    test: "e2e/fare.spec.js",
    scripts: { test: "vitest run", e2e: "vitest run -c vitest.e2e.config.js" },
    files: {
      "vitest.config.js": 'export default { test: { dir: "src", passWithNoTests: true } };',
      "vitest.e2e.config.js": 'const include = ["e2e/**/*.spec.js"];\nexport default { test: { include } };',
    },
  }),
  createProject("vitest", "a list of tests that is computed", "npm test", {
    scripts: { test: "vitest run" },
    files: {
      "vitest.config.js": 'export default { test: { include: ["test"].map((each) => each + "/*.js") } };',
    },
  }),
  createProject("node", "a filter by name", "node --test test/fare.test.js", {
    scripts: { test: "node --test --test-name-pattern=unit" },
  }),
  createProject("node", "a path that reads as a glob", "node 'app/[id]/fare.test.js'", {
    test: "app/[id]/fare.test.js",
    files: { Makefile: "test:\n\tnode --test\n" },
  }),
  createProject("node", "no script", "node --test test/fare.test.js", {}),
  createProject(
    "playwright",
    "a path that reads as a pattern",
    String.raw`npm test -- 'tests/\(shop\)/fare.spec.js'`,
    {
      test: "tests/(shop)/fare.spec.js",
      scripts: { test: "playwright test" },
      files: { "playwright.config.js": 'export default { testDir: "./tests" };' },
    },
  ),
  createProject("playwright", "beside vitest", "npm run e2e -- tests/fare.spec.js", {
    test: "tests/fare.spec.js",
    scripts: { test: "vitest run", e2e: "playwright test" },
  }),
  createProject("bun", "no script", "bun test ./test/fare.test.js", {
    manifest: { devDependencies: { "@types/bun": "*" } },
    files: { "bun.lock": "" },
  }),
  createProject("bun", "a manager that only devEngines names", "bun run test ./test/fare.test.js", {
    scripts: { test: "bun test" },
    manifest: { devEngines: { packageManager: { name: "bun" } } },
  }),
  createProject("deno", "a task with permissions", "deno task test fare_test.js", {
    test: "fare_test.js",
    files: { "deno.json": { tasks: { test: "deno test --allow-env", dev: "deno run --watch main.js" } } },
    demands: 'Deno.env.get("HOME");',
  }),
];
