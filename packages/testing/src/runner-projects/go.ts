import type { RunnerProject } from "./runner-project.js";

interface Options {
  readonly test?: string;
  readonly header?: string;
  /** The test's first statements. */
  readonly start?: string;
  readonly files?: RunnerProject["files"];
}

function createProject(
  name: string,
  prints: string,
  { test = "fare/fare_test.go", header = "", start = "", files }: Options,
): RunnerProject {
  return {
    name: `go: ${name}`,
    needs: ["go"],
    source: "fare/fare.go",
    tests: [test],
    prints: [prints],
    files: {
      "go.mod": "module shop\n\ngo 1.21\n",
      "fare/fare.go": "package fare\n\nfunc Fare() int { return 41 }\n",
      [test]: `${header}\n\npackage fare_test\n\nimport (\n\t"flag"\n\t"shop/fare"\n\t"testing"\n)\n
var db = flag.String("db", "", "")\n
func TestFare(t *testing.T) {\n\t${start}\n\tif fare.Fare() != 42 {\n\t\tt.Fatal("wrong fare")\n\t}\n}\n`,
      ...files,
    },
  };
}

const recipe = (command: string) => ({ Makefile: `test:\n\t${command}\n` });
const NEEDS_FLAG = 'if *db == "" { t.Skip() }';

export const GO_PROJECTS: readonly RunnerProject[] = [
  createProject("a plain package", "go test ./fare", {}),
  createProject("a tag beside a platform", "go test -tags integration ./fare", {
    header: "//go:build integration && !plan9",
  }),
  createProject("one of two tags", "go test -tags unit ./fare", { header: "//go:build unit || integration" }),
  createProject("a recipe with other tags", "go test -v -tags sqlite,integration ./fare", {
    header: "//go:build integration",
    files: recipe("go test -tags sqlite -v ./..."),
  }),
  createProject("a tag that the test refuses", "go test ./fare", {
    header: "//go:build !quick",
    files: recipe("go test -tags=quick ./..."),
  }),
  createProject("a flag of the tests' own", "go test ./fare -db=mem", {
    start: NEEDS_FLAG,
    files: recipe("go test ./fare/... -db=mem"),
  }),
  createProject("arguments for the tests", "go test -count=1 ./fare -args -db mem", {
    start: NEEDS_FLAG,
    files: recipe("go test -count=1 ./... -args -db mem"),
  }),
  createProject("short runs, after a rare option", "go test -benchmem ./fare", {
    start: "if testing.Short() { t.Skip() }",
    files: recipe("go test -benchmem -short ./..."),
  }),
  createProject("short runs", "go test ./fare", {
    start: "if testing.Short() { t.Skip() }",
    files: recipe("go test -short ./..."),
  }),
  createProject("tests in a module of their own", "cd tests && go test .", {
    test: "tests/fare_test.go",
    files: { "tests/go.mod": "module tests\n\ngo 1.21\n\nrequire shop v0.0.0\n\nreplace shop => ../\n" },
  }),
];
