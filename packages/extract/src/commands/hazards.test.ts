import { expect, it } from "vitest";
import { extract } from "../extractors/testing.js";

const inCi = (run, checkout = "") => ({
  ".github/workflows/ci.yml": `on: push\njobs:\n  a:\n    steps:\n      - uses: actions/checkout@v4\n        with: { ${checkout} }\n      - run: ${run}\n`,
});

it.each([
  { build: "vite build && aws s3 sync dist s3://prod" },
  { build: "vite build && rsync -a dist/ prod:/www" },
  { build: "vite build && some-host deploy" },
  { build: "vite build && node scripts/upload-assets.js" },
  { build: "vite build && ./deploy.sh --prod" },
  { build: "tsc", postbuild: "npm publish" },
])("offers nothing for the scripts %j", async (scripts) => {
  expect((await extract({ "package.json": { scripts } })).runs).toEqual([]);
});

it.each(["gradle build jib", "gradle build bintrayUpload", "mvn package jib:build"])(
  "offers nothing for %s",
  async (run) => {
    expect((await extract(inCi(run))).runs).toEqual([]);
  },
);

it("still offers a local copy, and a build of the release variant", async () => {
  expect(
    (await extract({ "package.json": { scripts: { build: "vite build && rsync -a a/ b/" } } })).runs,
  ).toEqual(["build: npm run build"]);
  expect((await extract(inCi("gradle assembleRelease"))).runs).toEqual(["build: gradle assembleRelease"]);
});

it("marks a script whose hook rewrites files", async () => {
  const { runs } = await extract({
    "package.json": { scripts: { prelint: "prettier --write .", lint: "eslint ." } },
  });
  expect(runs).toEqual(["lint: npm run lint (rewrites)"]);
});

it.each([
  ["react-scripts test", "--watchAll=false"],
  ["vitest --coverage", "--run"],
  ["ng test --browsers=ChromeHeadless", "--watch=false"],
  ["karma start", "--single-run"],
])("runs %s once, where it would watch", async (test, option) => {
  expect((await extract({ "package.json": { scripts: { test } } })).runs).toEqual([
    `test: npm test -- ${option}`,
  ]);
});

it.each([
  "prisma migrate reset --force && vitest run",
  "php artisan migrate:refresh && phpunit",
  "playwright test --headed",
  "ng test --watch",
  "docker run -it shop npx jest",
  "terraform test",
  "npm run prisma:migrate-dev -w db && jest",
  "tsc && turbo run dev",
])("offers nothing for %s, which waits for a person or touches what is real", async (test) => {
  expect((await extract({ "package.json": { scripts: { test } } })).runs).toEqual([]);
});

it("offers a script that migrates the tests' own database", async () => {
  const test = "NODE_ENV=test knex migrate:latest && mocha";
  expect((await extract({ "package.json": { scripts: { test } } })).runs).toEqual(["test: npm test"]);
});

it("takes the build of a side tool for no build", async () => {
  expect((await extract({ Makefile: "gen:\n\tgo build -o bin/gen ./tools/gen\n" })).runs).toEqual([]);
});

it("takes nothing from a job that checks out another repository", async () => {
  expect((await extract(inCi("pytest", "repository: other/project"))).runs).toEqual([]);
});

it("doesn't carry one recipe's folder into the next on a contributor page", async () => {
  const page = "```sh\n# Build\ncd cmd/app && go build\n\n# Lint\ngolangci-lint run\n```\n";
  const { runs } = await extract({ "AGENTS.md": page, "go.mod": "module m" });
  expect(runs).toEqual(expect.arrayContaining(["build: go build in cmd/app", "lint: golangci-lint run"]));
});

it("names the line of an alias that refers to itself", async () => {
  expect((await extract({ ".gitlab-ci.yml": "b: &x\n  script: *x\n" })).warnings).toEqual([
    expect.stringMatching(/^\.gitlab-ci\.yml:2 /),
  ]);
});

it("runs no task through a graph in which it depends on a database's reset", async () => {
  const { runs } = await extract({
    "package.json": { workspaces: ["a"], scripts: { test: "turbo run test" } },
    "turbo.json": { tasks: { test: { dependsOn: ["prepare"] }, prepare: { dependsOn: ["^db:push"] } } },
    "a/package.json": { name: "a", scripts: { test: "jest" } },
    "nx.json": {},
    "b/project.json": {
      targets: {
        test: { command: "jest", dependsOn: ["clear"] },
        clear: { command: "prisma migrate reset" },
      },
    },
  });
  expect(runs).toEqual(["test: npm test in a"]);
});

it("copies no variable of CI's that names a service, or would make a test pass", async () => {
  const workflow = `on: push
env: { UPDATE_SNAPSHOTS: 1, AWS_ACCESS_KEY_ID: a, TZ: UTC }
jobs: { a: { steps: [{ run: 'echo "PYTHONPATH=$PWD" >> $GITHUB_ENV' }, { run: pytest }] } }`;
  expect((await extract({ ".github/workflows/ci.yml": workflow })).runs).toEqual([
    "test: TZ=UTC PYTHONPATH=. pytest",
  ]);
});
