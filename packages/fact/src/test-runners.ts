/**
 * How a test runner says what it ran. The patterns are tried on the whole output, without colours and with
 * each run of blanks made one space. Few are anchored, since tools such as pnpm put a prefix on every line.
 */
export interface TestRunner {
  readonly name: string;
  /** Statements that no test ran, in the whole run or in one part of it. */
  readonly none?: readonly RegExp[];
  /** Statements that at least one test ran. */
  readonly some?: readonly RegExp[];
  /** Summaries with a group `total`. The numbers in their other named groups are tests that didn't run. */
  readonly counts?: readonly RegExp[];
  /** The row is left out if the output has this, which means that another row knows better. */
  readonly unless?: RegExp;
}

export const TEST_RUNNERS: readonly TestRunner[] = [
  {
    name: "pytest, Jest, Vitest, Playwright, Cargo, Mocha, Bun, Deno, AVA",
    counts: [/\b(?<total>\d{1,9}) (?:tests? )?(?:passed|passing|pass$|xpassed|xfailed)/gm],
  },
  {
    name: "pytest",
    none: [
      /no tests ran in \d/,
      /\d (?:skipped|deselected)(?:, \d{1,9} warnings?)? in \d/,
      /tests? collected.{0,40} in \d/,
    ],
  },
  { name: "pytest -qq", none: [/^s{1,200} \[100%\]$/m], some: [/[.xX]s{0,200} \[ ?\d{1,3}%\]$/m] },
  {
    name: "unittest, Django",
    // A class that is skipped whole counts as skipped but not as run, so the summary can hide a test that passed.
    some: [/\.s{0,200}\n-{70}\nRan [1-9]/, /\) \.\.\. ok$/m],
    none: [/NO TESTS RAN/, /Found 0 test\(s\)/],
    counts: [/Ran (?<total>\d{1,9}) tests? in [\d.]{1,12}s(?:\nOK \(skipped=(?<skipped>\d{1,9}))?/g],
  },
  { name: "Jest", none: [/No tests found/, /Tests: \d{1,9} (?:skipped|todo)/] },
  { name: "Vitest", none: [/No test files found/, /Tests (?:no tests|\d{1,9} (?:skipped|todo))/] },
  { name: "Playwright, AVA", none: [/^\d{1,9} (?:tests? )?skipped$/m] },
  {
    name: "node:test, which counts a file as a test when all in it are filtered out",
    counts: [/[#ℹ] pass (?<total>\d{1,9})$/gm],
    unless: /TAP version 13\n1\.\.0\n# Subtest: [\s\S]{1,600}\n# pass 1\n/,
  },
  { name: "TAP, with an empty plan", none: [/^1\.\.0\b/m] },
  { name: "TAP, with no summary", some: [/^ok \d{1,9}\b(?!.{0,300}# ?skip)/im], unless: /# pass \d/ },
  { name: "cargo test --no-run", none: [/^Executable (?:unittests |tests\/)/m] },
  {
    name: "Jasmine",
    none: [/No specs found/],
    counts: [/\b(?<total>\d{1,9}) specs?, 0 failures(?:, (?<pending>\d{1,9}) pending)?/g],
  },
  {
    name: "go test",
    none: [/\[no test files\]/, /no tests to run/, /matched no packages/, /--- SKIP: /],
    some: [/--- PASS: /],
  },
  {
    name: "go test -cover, of a package with no tests",
    none: [/^\S{1,300} coverage: 0\.0% of statements$/m],
  },
  {
    name: "go test, which says ok of skipped tests too",
    some: [/\bok \S{1,300} (?:[\d.]{1,12}s|\(cached\))(?!.{0,300}\[no tests to run\])/],
    unless: /=== RUN |testing: warning: no tests to run/,
  },
  {
    name: "Maven",
    // When a filter matches nothing, Surefire prints only its heading.
    none: [/No tests to run\./, /Tests are skipped\./, /surefire(?:-plugin)?:\S{1,40}:test \(/],
    counts: [/Tests run: (?<total>\d{1,9}), Failures: 0, Errors: 0, Skipped: (?<skipped>\d{1,9})/g],
  },
  { name: "ScalaTest", counts: [/Tests: succeeded (?<total>\d{1,9}),/g] },
  {
    name: "Gradle",
    none: [/> Task \S{0,300}:test (?:NO-SOURCE|SKIPPED)/],
    some: [/> Task \S{0,300}:\w{0,80}[tT]est(?: UP-TO-DATE| FROM-CACHE)?$/m],
  },
  {
    name: "RSpec",
    counts: [/\b(?<total>\d{1,9}) examples?, 0 failures(?:, (?<pending>\d{1,9}) pending)?/g],
  },
  {
    name: "Minitest",
    counts: [/\b(?<total>\d{1,9}) runs, .{1,60} errors, (?<skipped>\d{1,9}) skips/g],
  },
  {
    name: "PHPUnit",
    none: [/No tests executed!/],
    counts: [
      /OK \((?<total>\d{1,9}) tests?,/g,
      /Tests: (?<total>\d{1,9}), Assertions: .{1,200}Skipped: (?<skipped>\d{1,9})/g,
      /Tests: (?<total>\d{1,9}), Assertions: .{1,200}Incomplete: (?<incomplete>\d{1,9})/g,
      /Tests: (?<total>\d{1,9}), Assertions: (?!.{1,200}(?:Skipped|Incomplete))/g,
    ],
  },
  {
    name: "dotnet test",
    none: [/No test matches the given testcase filter/, /No test is available in/, /Zero tests ran/],
    counts: [/\b(?:Passed|succeeded): (?<total>\d{1,9})/g],
  },
  {
    name: "CTest",
    none: [/No tests were found/, /\*\*\*(?:Skipped|Not Run)/],
    some: [/\. Passed [\d.]{1,12} sec/],
  },
  { name: "GoogleTest", counts: [/\[ PASSED \] (?<total>\d{1,9}) test/g] },
  {
    name: "XCTest",
    counts: [/Executed (?<total>\d{1,9}) tests?, with (?:(?<skipped>\d{1,9}) tests? skipped)?/g],
  },
  {
    name: "ExUnit, Bats",
    counts: [/\b(?<total>\d{1,9}) tests?, 0 failures(?:, (?<skipped>\d{1,9}) (?:excluded|skipped))?/g],
  },
];
