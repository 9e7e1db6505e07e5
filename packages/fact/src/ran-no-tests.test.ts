import { expect, it } from "vitest";
import { ranNoTests } from "./ran-no-tests.js";

const unittest = (progress, summary) => `${progress}\n${"-".repeat(70)}\n${summary}\n`;
const cargo = (passed) =>
  `test result: \u001b[32mok\u001b(B\u001b[m. ${passed} passed; 0 failed; 1 ignored\n`;
const surefire = "[INFO] --- maven-surefire-plugin:3.2.5:test (default-test) @ a ---\n";
const maven = (run) => `${surefire}[WARNING] Tests run: ${run}, Failures: 0, Errors: 0, Skipped: 1\n`;
const NO_GO_FILES = "?   \tm/b\t[no test files]\n";

/** For each runner: an output in which no test ran, and a like one in which one did. */
const OUTPUTS = {
  pytest: ["=== 1 skipped, 2 deselected in 0.01s ===", "=== 1 passed, 1 skipped in 0.01s ==="],
  "pytest, with an expected failure": ["no tests ran in 0.01s", "2 deselected, 1 xfailed in 0.01s"],
  "pytest -qq": ["ss        [100%]\n", ".s        [100%]\n"],
  unittest: [
    unittest("ss", "Ran 2 tests in 0.000s\n\nOK (skipped=2)"),
    unittest(".s", "Ran 1 test in 0.000s\n\nOK (skipped=1)"),
  ],
  "unittest, with none found": [unittest("", "Ran 0 tests in 0.000s\n\nOK"), "Ran 10 tests in 0.1s\n\nOK"],
  Jest: ["Tests:       3 skipped, 3 total", "Tests:       2 skipped, 1 passed, 3 total"],
  "Jest, in a workspace": [
    "a test: No tests found, exiting with code 0\n",
    "a test: No tests found, exiting with code 0\nb test: Tests:       1 passed, 1 total\n",
  ],
  Vitest: [
    "\u001b[2m  Tests \u001b[22m \u001b[33m3 skipped\u001b[39m (3)",
    "  Tests  1 passed | 2 skipped (3)",
  ],
  Mocha: ["  0 passing (1ms)\r\n  1 pending\r\n", "  10 passing (1ms)\r\n  1 pending\r\n"],
  "node:test": ["ok 1 - suite\n# pass 0\n# skipped 1\n", "ℹ pass 1\nℹ skipped 1\n"],
  "node:test, with a filter": [
    "TAP version 13\n1..0\n# Subtest: a.test.js\nok 1 - a.test.js\n1..1\n# pass 1\n# fail 0\n",
    "TAP version 13\n1..0\n# Subtest: a.test.js\nok 1 - a.test.js\nok 2 - adds\n1..2\n# pass 2\n# fail 0\n",
  ],
  Playwright: ["  1 skipped\n", "  1 skipped\n  1 passed (1.0s)\n"],
  "go test": [`${NO_GO_FILES}ok  \tm/a\t0.002s [no tests to run]\n`, `${NO_GO_FILES}ok  \tm/a\t(cached)\n`],
  "go test, in one folder": [
    "testing: warning: no tests to run\nPASS\nok  \tm/a\t0.01s\n",
    "PASS\nok  \tm/a\t0.01s\n",
  ],
  "go test -cover": [
    "\tm/b\t\tcoverage: 0.0% of statements\n",
    "\tm/b\t\tcoverage: 0.0% of statements\nok  \tm/a\t0.01s\tcoverage: 0.0% of statements\n",
  ],
  "go test -v": [
    "=== RUN   TestS\n--- SKIP: TestS (0.00s)\nPASS\nok  \tm/a\t0.01s\n",
    "=== RUN   TestS\n--- SKIP: TestS (0.00s)\n=== RUN   TestA\n--- PASS: TestA (0.00s)\n",
  ],
  Cargo: [cargo(0) + cargo(0), cargo(1) + cargo(0)],
  Maven: [maven(1), maven(2)],
  "Maven, with a filter": [`${surefire}[INFO] BUILD SUCCESS\n`, surefire + maven(2)],
  Gradle: ["> Task :b:test NO-SOURCE\n", "> Task :a:test\n> Task :b:test NO-SOURCE\n"],
  RSpec: ["1 example, 0 failures, 1 pending", "2 examples, 0 failures, 1 pending"],
  Minitest: [
    "1 runs, 0 assertions, 0 failures, 0 errors, 1 skips",
    "2 runs, 0 assertions, 0 failures, 0 errors, 1 skips",
  ],
  PHPUnit: ["Tests: 1, Assertions: 0, Skipped: 1.", "Tests: 3, Assertions: 1, Skipped: 1, Incomplete: 1."],
  "dotnet test": [
    "No test matches the given testcase filter `Fare` in a.dll\n",
    "No test matches the given testcase filter `Fare` in a.dll\nPassed!  - Failed:     0, Passed:     2\n",
  ],
  CTest: [
    "1/1 Test #2: s ......***Skipped   0.01 sec\n",
    "1/2 Test #1: t ......   Passed    0.01 sec\n***Skipped",
  ],
  "two runners": [`${NO_GO_FILES}1..0\n`, `${NO_GO_FILES}1..1\nok 1 adds\n`],
};

it.each(Object.entries(OUTPUTS))("tells a run with no test from one with some: %s", (_, [none, some]) => {
  expect([ranNoTests(none), ranNoTests(some)]).toEqual([true, false]);
});

it("says nothing of an output that names no runner's result", () => {
  expect(["", "All good\n", "Built 0 files\n"].map(ranNoTests)).toEqual([false, false, false]);
});

it("trusts no part that was cut out to have run a test", () => {
  expect(ranNoTests(`${NO_GO_FILES}[9000 characters left out]\n${NO_GO_FILES}`)).toBe(true);
});
