// How each field of a case is checked. A check gives its faults, so none means that the field is right.

/**
 * @typedef {object} Case
 * @property {string} repo
 * @property {string} commit
 * @property {string} language
 * @property {string | null} packageManager
 * @property {string[]} test
 * @property {string[]} lint
 * @property {string[]} build
 * @property {string[]} never
 * @property {string[]} modules
 * @property {[file: string, target: string][]} imports
 * @property {[file: string, name: string][]} symbols
 */

/**
 * @typedef {object} Answers
 * @property {{ summary: string }[]} overview
 * @property {{ path: string }[]} modules
 * @property {{ kind: string, run: string, primary: boolean }[]} commands
 * @property {(path: string) => { imports: string[], symbols: { name: string }[] }} show
 */

/** @typedef {(expected: Case, answers: Answers) => string[]} Check */

/** @type {Record<string, Check>} */
export const FIELDS = {
  language: ({ language }, answers) => differs(language, firstSaid(answers, /^Written in (.+?) \(/)),
  packageManager: ({ packageManager }, answers) =>
    differs(packageManager, firstSaid(answers, /^Packages are managed with (\S+)/)?.toLowerCase()),
  test: primary("test"),
  lint: primary("lint"),
  build: primary("build"),
  never: ({ never }, { commands }) =>
    commands.filter(({ run }) => matches(never, run)).map(({ run }) => `offers ${run}`),
  modules: (expected, { modules }) =>
    expected.modules
      .filter((wanted) => !modules.some(({ path }) => path === wanted))
      .map((path) => `no ${path}`),
  imports: ({ imports }, { show }) =>
    imports
      .filter(([file, target]) => !show(file).imports.includes(target))
      .map(([file, target]) => `no ${target} from ${file}`),
  symbols: ({ symbols }, { show }) =>
    symbols
      .filter(([file, wanted]) => !show(file).symbols.some(({ name }) => name === wanted))
      .map(([file, name]) => `no ${name} in ${file}`),
};

/**
 * A case with no patterns for a kind has no such command.
 * @param {"test" | "lint" | "build"} kind
 * @returns {Check}
 */
function primary(kind) {
  return (expected, { commands }) => {
    const run = commands.find((command) => command.kind === kind && command.primary)?.run;
    const isRight = run === undefined ? expected[kind].length === 0 : matches(expected[kind], run);
    return isRight ? [] : [`gives ${run ?? "none"}`];
  };
}

/**
 * @param {string[]} patterns
 * @param {string} run
 */
function matches(patterns, run) {
  return patterns.some((pattern) => new RegExp(pattern).test(run));
}

/**
 * @param {Answers} answers
 * @param {RegExp} pattern
 */
function firstSaid({ overview }, pattern) {
  return overview.map(({ summary }) => pattern.exec(summary)?.[1]).find(Boolean);
}

/**
 * @param {string | null} wanted
 * @param {string | undefined} found
 */
function differs(wanted, found) {
  return wanted === (found ?? null) ? [] : [`gives ${found ?? "none"}, not ${wanted ?? "none"}`];
}
