import { describe, expect, it } from "vitest";
import { extract } from "../testing.js";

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
    ["tsc && jest", "npm test -- --runTestsByPath"],
    ["eslint . && tsc && mocha test", "npm exec --no -- tsc && npm exec --no -- mocha"],
    [
      "nyc --check-coverage --reporter text mocha",
      "npm exec --no -- nyc --reporter text --check-coverage=false mocha",
    ],
    ["node gen.js > made.js && mocha test", undefined],
    ["ng test", "npm test -- --watch=false"],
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
      suites: [{ include: ["e2e/**/*.spec.[tj]s"], exclude: [] }],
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

it.each(["composer.json", "setup.py", "build.gradle"])(
  "takes an unknown script beside %s to be for the front end",
  async (manifest) => {
    const { commands } = await extract({
      [manifest]: "{}",
      "package.json": { scripts: { test: "unheard-of", "check:fix": "unheard-of" } },
    });
    const [test, fix] = commands.filter(({ run }) => run.startsWith("npm"));
    expect(test.languages).toContain("TypeScript");
    expect(test.languages.join()).not.toMatch(/PHP|Python|Kotlin/);
    expect(fix.rewrites).toBe(true);
  },
);

it("leaves out the builds of what is beside the product, and marks its checks", async () => {
  const scripts = {
    build: "tsup",
    "build:docs": "vitepress build",
    "fixtures:build": "tsup",
    "test:examples": "jest",
  };
  const { commands } = await extract({ "package.json": { scripts } });
  expect(commands.map(({ name, partial }) => [name, partial])).toEqual([
    ["build", undefined],
    ["test:examples", true],
  ]);
});

it("narrows the widest call of a script that makes several, without the variables of the others", async () => {
  const scripts = { test: "cross-env TZ=Asia/Tokyo npm run zones && jest", zones: "date && jest test/zones" };
  const [whole] = (await extract({ "package.json": { scripts } })).commands;
  expect(whole).toMatchObject({
    runs_more: true,
    narrow: { prefix: "npm exec --no -- jest --runTestsByPath" },
  });
  expect(whole.sets_up).toBeUndefined();
});
