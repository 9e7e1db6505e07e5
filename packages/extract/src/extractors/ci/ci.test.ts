import { expect, it } from "vitest";
import { extract } from "../testing.js";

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
      - run: pytest -k "\${{ inputs.part }}"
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

async function runsOf(steps, job = {}) {
  const workflow = { on: "push", jobs: { check: { ...job, steps: steps.map((run) => ({ run })) } } };
  return (await extract({ ".github/workflows/ci.yml": workflow })).runs;
}

it.each([
  [{ tool: ["mvn", "x"], include: [{ tool: "x", more: "-Pslow" }] }, ["test: mvn verify"]],
  [{ include: [{ tool: "./mvnw", more: "-B" }, { tool: "x" }] }, ["test: ./mvnw verify -B"]],
  [{ tool: "${{ fromJSON(needs.a.outputs.b) }}" }, []],
  ["${{ fromJSON(needs.a.outputs.b) }}", []],
])("fills in the first combination of the matrix %j", async (matrix, runs) => {
  expect(
    await runsOf(["${{ matrix.tool }} verify ${{ matrix.more || '' }}"], { strategy: { matrix } }),
  ).toEqual(runs);
});

it.each([
  "mvn -B clean install",
  "./gradlew build publishToMavenLocal",
  "dotnet publish",
  "dotnet test --no-build",
  "cargo test -p one",
  "cargo test parser",
  "go test ./internal/db",
  "pytest tests/test_db.py",
  "npm exec jest -- --shard=1/4",
  "./gradlew :app:test",
  "vendor/bin/phpunit --filter NOTHING",
  "vendor/bin/phpstan --error-format=github",
  "ruff --version",
  "mkdir b && cd b && cmake .. && ctest",
  "cmake -B build $FLAGS && cmake --build build",
])("doesn't offer %j", async (step) => {
  expect(await runsOf([step])).toEqual([]);
});

it("gives each of CMake's steps with those that it needs", async () => {
  expect(await runsOf(["cmake -B b", "cmake --build b", "ctest --test-dir b"])).toEqual([
    "build: cmake -B b && cmake --build b",
    "test: cmake -B b && cmake --build b && ctest --test-dir b",
  ]);
});

it("reads GitLab's jobs through templates, references and variables", async () => {
  const { runs, warnings } = await extract({
    ".gitlab-ci.yml": `variables: { TOOL: cargo }
.in-api:
  before_script: [cd api]
.style:
  script: ["\${TOOL} clippy"]
unit:
  extends: .in-api
  script:
    - $TOOL test
    - !reference [.style, script]
    - cargo build $UNKNOWN
by-hand: { when: manual, script: cargo build }
package: { stage: deploy, script: cargo build }`,
  });
  expect(runs).toEqual(["test: cargo test in api", "lint: cargo clippy in api"]);
  expect(warnings).toEqual([]);
});

it("takes no combination that the matrix excludes, no job or step that is switched off, and each folder", async () => {
  const matrix = (name) => `\${{ matrix.${name} }}`;
  const workflow = `on: push
jobs:
  old:
    if: false
    steps: [{ run: pytest }]
  test:
    strategy:
      matrix: { folder: [api, cli], flag: [-race, -v], exclude: [{ folder: api, flag: -race }] }
    steps:
      - run: go test ${matrix("flag")} ./...
        working-directory: ${matrix("folder")}
      - { run: cargo test, if: false }
`;
  expect((await extract({ ".github/workflows/ci.yml": workflow })).runs).toEqual([
    "test: go test -v ./... in api",
    "test: go test -race ./... in cli",
  ]);
});
