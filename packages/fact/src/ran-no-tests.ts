import { TEST_RUNNERS, type TestRunner } from "./test-runners.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one
const COLOUR_CODE = /\u001b[[(][\d;?]{0,40}[A-Za-z]/g;

/**
 * Whether the output of a command that exited with 0 says that it ran no test: it found none, or skipped
 * them all. One test that ran, in any package and under any runner, makes it false, and so does output
 * that says neither. Give the whole output if you can, since a part that was cut may name that one test.
 */
export function ranNoTests(output: string): boolean {
  const text = normalizeOutput(output);
  const runners = TEST_RUNNERS.filter(({ unless }) => !unless?.test(text));
  const counts = runners.flatMap((runner) => readTestCounts(runner, text));
  const says = (patterns: readonly RegExp[] = []) => patterns.some((pattern) => pattern.test(text));

  const saysSomeRan = counts.some((count) => count > 0) || runners.some(({ some }) => says(some));
  const saysNoneRan = counts.length > 0 || runners.some(({ none }) => says(none));
  return saysNoneRan && !saysSomeRan;
}

function normalizeOutput(output: string): string {
  return output
    .replace(COLOUR_CODE, "")
    .split(/[\r\n]/)
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter((line) => line !== "")
    .join("\n");
}

/** How many tests ran, by each of the runner's summaries in the text. */
function readTestCounts({ counts = [] }: TestRunner, text: string): number[] {
  const summaries = counts.flatMap((pattern) => [...text.matchAll(pattern)]);
  return summaries.map(({ groups = {} }) => {
    const { total, ...notRun } = groups;
    return Object.values(notRun).reduce((left, count = "0") => left - Number(count), Number(total));
  });
}
