// `go test` says "ok" of a package whose tests were all skipped. Only with `-v` does it tell the difference.

const GO_TEST = /^go test(?= |$)/;
const VERBOSE_OPTION = / --?(?:v|json)(?:[ =]|$)/;
/** What `-v` adds for a test that didn't fail. */
const PROGRESS_LINE = /^(?:=== (?:RUN|PAUSE|CONT) |--- PASS: )/;

/** The form of a test command whose output lets `ranNoTests` see skipped tests. Most are left as they are. */
export function revealSkippedTests(command: string): string {
  return VERBOSE_OPTION.test(command) ? command : command.replace(GO_TEST, "$& -v");
}

/** An output without the lines that `revealSkippedTests` adds, among which a failure would be lost. */
export function dropTestProgress(output: string): string {
  return output
    .split("\n")
    .filter((line) => !PROGRESS_LINE.test(line.trimStart()))
    .join("\n");
}
