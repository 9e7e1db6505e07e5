import { matchOneWord } from "@gromit/text/internal";

/** How a test runner's command line is written. Options are matched without their `=value`. */
export interface RunnerSyntax {
  /** As `@gromit/proof` knows it. */
  readonly runner: string;
  /** Matches the program and its subcommand. */
  readonly starts: RegExp;
  /** Options that take no value. The word after any other may be its value, and is left where it is. */
  readonly switches?: RegExp;
  /** With one of these, a named test might be passed over. */
  readonly filters?: RegExp;
  /** With one of these, a run of a few might fail for being few, pass for being none, or leave a report behind. */
  readonly forWholeRuns?: RegExp;
  /** What to put before the tests, unless the call has it. */
  readonly needs?: { readonly flag: string; readonly has: RegExp };
  /** Options that take a value here, though they are switches elsewhere. */
  readonly valued?: RegExp;
  /** Options that take all the words up to the next option. */
  readonly lists?: RegExp;
  /** If given, any other option is for the tests themselves, and must follow their names. */
  readonly ownOptions?: RegExp;
  /** Arguments that select no test. */
  readonly keeps?: RegExp;
  /** Its arguments are dotted names, where others' are paths. */
  readonly takesModules?: boolean;
}

export const COMMON_SWITCHES =
  matchOneWord(`-v+ -[qxsb] --no-.* --experimental-.* --bail --ci --silent --verbose --quiet
  --colou?rs? --coverage --fail-?fast --parallel`);

const PYTHON_SWITCHES = matchOneWord(
  "-[bcf] --buffer --catch --locals --keepdb --noinput --reverse --timing --debug-\\w+",
);

const GO_OPTIONS =
  matchOneWord(`--?(?:a|asan|buildvcs|count|cover\\w*|cpu|exec|failfast|fullpath|gcflags|json|ldflags|mod)
  --?(?:bench\\w*|\\w+profile|outputdir) --?(?:modfile|msan|p|parallel|race|run|short|shuffle|skip|tags|timeout|trimpath|v|vet|x)`);

export const RUNNER_SYNTAX: readonly RunnerSyntax[] = [
  {
    runner: "vitest",
    starts: /^vitest(?: run)?(?= |$)/,
    switches: matchOneWord(
      "--run --globals --dom --typecheck --browser --passWithNoTests --logHeapUsage --coverage\\.enabled",
    ),
    filters: matchOneWord("-t --testNamePattern --shard --changed"),
    forWholeRuns: matchOneWord("--coverage.* --passWithNoTests --outputFile.*"),
    needs: { flag: "--run", has: / (?:(?:--)?run|--no-watch|--watch=false)(?: |$)/ },
  },
  {
    runner: "jest",
    starts: /^(?:jest|(?:react-scripts|craco) test)(?= |$)/,
    switches:
      matchOneWord(`-[io] --runInBand --runTestsByPath --passWithNoTests --forceExit --detectOpenHandles
      --logHeapUsage --collectCoverage --onlyChanged --lastCommit --json`),
    filters: matchOneWord("-[to] --testNamePattern --shard --onlyChanged --changedSince --lastCommit"),
    forWholeRuns: matchOneWord("--coverage.* --collectCoverage.* --passWithNoTests --outputFile --json"),
    lists: matchOneWord(
      "--setupFiles\\w* --projects --selectProjects --roots --reporters --testMatch --\\w+Patterns",
    ),
    // Otherwise jest reads each path as a pattern, or as one more value of the option before it.
    needs: { flag: "--runTestsByPath", has: /--runTestsByPath/ },
  },
  {
    runner: "mocha",
    starts: /^_?mocha(?= |$)/,
    switches: matchOneWord(
      "-[iAcp] --recursive --exit --check-leaks --invert --forbid-\\w+ --full-trace --enable-source-maps --sort",
    ),
    // A file among its tests may only set things up.
    keeps:
      /^(?!.*[*{]|.*\.(?:test|spec)\.).*(?:setup|helper|bootstrap|init|env|register|hook|global|common)[\w.-]{0,40}\.\w+$/i,
    valued: /^-s$/,
    filters: matchOneWord("-[gfi] --grep --fgrep --invert"),
  },
  {
    runner: "ava",
    starts: /^ava(?= |$)/,
    switches: matchOneWord("--serial --tap"),
    filters: matchOneWord("-m --match"),
  },
  {
    runner: "playwright",
    starts: /^playwright test(?= |$)/,
    switches: matchOneWord("--forbid-only --fully-parallel --pass-with-no-tests --last-failed"),
    filters: matchOneWord("-g --grep --grep-invert --shard --only-changed --last-failed"),
    forWholeRuns: matchOneWord("--pass-with-no-tests"),
  },
  {
    runner: "node:test",
    starts: /^(?:node|tsx)(?= (?:.* )?--test(?: |$))/,
    switches: matchOneWord(
      "--test --test-only --test-force-exit --enable-source-maps --expose-gc --trace-.*",
    ),
    filters: matchOneWord("--test-(?:name-pattern|skip-pattern|only|shard)"),
    forWholeRuns: matchOneWord("--experimental-test-coverage --test-coverage-.*"),
  },
  {
    runner: "bun",
    starts: /^bun test(?= |$)/,
    switches: matchOneWord("--only --todo --concurrent --randomize --pass-with-no-tests"),
    filters: matchOneWord("-t --test-name-pattern --only"),
    forWholeRuns: matchOneWord("--coverage.* --pass-with-no-tests"),
  },
  {
    runner: "deno",
    starts: /^deno test(?= |$)/,
    switches: matchOneWord(
      "-[ARWNESP] --allow-.* --deny-.* --unstable.* --doc --trace-leaks --clean --frozen --permit-no-files",
    ),
    filters: matchOneWord("--filter"),
    forWholeRuns: matchOneWord("--coverage --permit-no-files"),
  },
  {
    runner: "angular",
    starts: /^ng test(?= |$)/,
    switches: matchOneWord("--code-coverage --progress"),
    filters: matchOneWord("--include"),
    forWholeRuns: matchOneWord("--code-coverage"),
    keeps: /./,
  },
  {
    runner: "pytest",
    starts: /^(?:pytest|hatch test)(?= |$)/,
    switches:
      matchOneWord(`-r[a-zA-Z]+ -[vqxsl]+ -[kmnWp].+ --strict-\\w+ --doctest-modules --showlocals --cov-branch --cov-append
      --lf --ff --reuse-db --create-db --nomigrations --disable-.*`),
    filters: matchOneWord("-[km].* --deselect --lf --splits --group"),
    forWholeRuns: matchOneWord("--cov --cov-.* --junit-?xml --durations --html"),
  },
  {
    runner: "unittest",
    starts: /^unittest(?: discover)?(?= |$)/,
    switches: PYTHON_SWITCHES,
    valued: /^-s$/,
    filters: matchOneWord("-k"),
    takesModules: true,
  },
  {
    runner: "django",
    starts: /^(?:manage\.py|django-admin|django) test(?= |$)/,
    switches: PYTHON_SWITCHES,
    filters: matchOneWord("-k --tag --exclude-tag"),
    valued: /^-v$|^--parallel$/,
    takesModules: true,
  },
  {
    runner: "go",
    starts: /^go test(?= |$)/,
    switches: matchOneWord("--?(?:race|short|cover|benchmem|failfast|json|trimpath|fullpath|msan|asan|a)"),
    ownOptions: GO_OPTIONS,
    filters: matchOneWord("--?(?:run|skip|short)"),
    forWholeRuns: matchOneWord("--?cover\\w* --?json"),
  },
  {
    runner: "rspec",
    starts: /^rspec(?= |$)/,
    switches: matchOneWord("-w --warnings --backtrace"),
    filters: matchOneWord("-[te] --tag --example"),
  },
  { runner: "rails", starts: /^rails test(?= |$)/, filters: matchOneWord("-[ne] --name --exclude") },
  {
    runner: "phpunit",
    starts: /^(?:(?:simple-)?phpunit|pest|artisan test)(?= |$)/,
    switches: matchOneWord("--testdox --compact --(?:stop|fail)-on-.* --display-.* --coverage-text"),
    filters: matchOneWord("--filter --group --exclude-group --testsuite"),
    forWholeRuns: matchOneWord("--coverage.* --min --log-.*"),
  },
  {
    runner: "mix",
    starts: /^mix test(?= |$)/,
    switches: matchOneWord("--cover --trace --stale --failed --warnings-as-errors"),
    filters: matchOneWord("--only --exclude --stale --failed --partitions"),
    forWholeRuns: matchOneWord("--cover"),
  },
  {
    runner: "dart",
    starts: /^(?:dart|flutter) test(?= |$)/,
    filters: matchOneWord("-[nNtx] --name --plain-name --tags --exclude-tags"),
    forWholeRuns: matchOneWord("--coverage.*"),
  },
  { runner: "busted", starts: /^busted(?= |$)/, filters: matchOneWord("-t --tags --exclude-tags --filter") },
];
