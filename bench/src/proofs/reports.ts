import { posix } from "node:path";

/** How the runners of one language say that a test ran, whether it passed or failed. */
interface Report {
  readonly files: RegExp;
  /** Matches a line that gives the result of a test. */
  readonly result: RegExp;
  /** A result with one of these in it is of this file. */
  listMarks(path: string, text: string): string[];
}

export const findAll = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name = ""]) => name);
const getStem = (path: string) => posix.parse(path).name;

const REPORTS: readonly Report[] = [
  {
    files: /\.[cm]?[jt]sx?$/,
    result: /^\s*(?:[✓✔❯×]|PASS|FAIL|\(pass\)|\(fail\)|\d+\)) (?!.*\(0 test)/,
    // Mocha and Bun name no file beside a result, and Vitest gives a path from its project's folder.
    listMarks: (path, text) => [
      path,
      `| ${posix.basename(path)} `,
      ...findAll(text, /\b(?:it|test)\(["']([^"'\n]{25,200})["']/g),
    ],
  },
  {
    files: /\.py$/,
    result: / (?:PASSED|FAILED|XFAIL)\b| \.\.\. (?:ok|FAIL)$/,
    listMarks: (path) => [`${path}::`, `${posix.basename(posix.dirname(path))}.${getStem(path)}.`],
  },
  {
    files: /\.go$/,
    result: /^--- (?:PASS|FAIL): /,
    listMarks: (_, text) =>
      findAll(text, /^func ((?:Test|Example|Fuzz)\w*)\(/gm).map((name) => `: ${name} (`),
  },
  {
    files: /\.rs$/,
    result: /^test .* \.\.\. (?:ok|FAILED)$/,
    // A macro may write a module's tests, and the root of a test program may keep all of its own in modules.
    listMarks: (path, text) => [
      `test ${getStem(path)}::`,
      `::${getStem(path)}::`,
      ...findAll(text, /\bfn (\w+)\(/g).flatMap((name) => [`test ${name} `, `::${name} `]),
      ...findAll(text, /^mod (\w+);/gm).map((name) => `test ${name}::`),
    ],
  },
  { files: /\.java$/, result: /Tests run: [1-9].* in /, listMarks: (path) => [`.${getStem(path)}`] },
];

/** Variables that make a runner name each test, and leave the command as it was printed. */
export const VERBOSE = { PYTEST_ADDOPTS: "-v", GOFLAGS: "-v", NO_COLOR: "1" };

/** Django has no such variable. */
export function makeVerbose(command: string): string {
  return /\b(?:manage\.py test|runtests\.py)\b/.test(command) ? `${command} -v 2` : command;
}

export function isResult(line: string): boolean {
  return REPORTS.some(({ result }) => result.test(line));
}

/** Gives a function that says whether a line of output is the result of one of a file's tests. */
export function createResultMatcher(path: string, text: string): (line: string) => boolean {
  const report = REPORTS.find(({ files }) => files.test(path));
  const marks = report?.listMarks(path, text) ?? [];
  return (line) => report?.result.test(line) === true && marks.some((mark) => line.includes(mark));
}
