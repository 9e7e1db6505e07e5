import { matchAny } from "@gromit/text/internal";

/** For each program, what makes a call of it cover only a part of the project. */
const SELECTORS: readonly (readonly [program: RegExp, selects: RegExp])[] = [
  [
    /^pytest\b/,
    / -k| -m (?!not )|::|\.py\b| (?:\.\/)?tests?\/\w| --(?:lf|last-failed|co|collect-only|pdb)\b/,
  ],
  [
    /^(?:unittest|manage\.py test|(?:\S* ){0,3}\S*runtests\.py) /,
    /(?:unittest|test|\.py) (?!discover)\w| --selenium/,
  ],
  [/^(?:tox|nox)\b/, / -- \S/],
  [/^go (?:test|vet)\b/, /^(?!.* \.\/\.\.\.(?: |$))| -(?:run|c)\b/],
  [
    /^cargo\b/,
    matchAny([
      / (?:-p|--package|--test|--lib|--doc|--bin|--examples?|--benches|--target)(?:[ =]|$)/,
      / (?:--ignored|--no-run|--no-default-features|--manifest-path(?![ =](?:\.\/)?Cargo))(?:[ =]|$)/,
      /^cargo (?:test|nextest run)(?: --(?:all|workspace|release|verbose))*(?: --)? \w/,
    ]),
  ],
  [/^mvnw?\b/, / (?:-pl|--projects|-f|--file|--activate-profiles)\b| -P| -D(?:it\.)?test=/],
  [
    /^gradlew?\b/,
    matchAny([
      / :?[\w-]+:\w| (?:--tests|-p)\b/,
      / (?:connected|js|wasm|native|linux|macos|ios|mingw|integration)\w*Test\b/,
    ]),
  ],
  [
    /^dotnet (?:test|build)\b/,
    matchAny([
      / --(?:filter|no-build|no-restore|project|framework)\b| -f /,
      /\.\w\wproj\b|^dotnet \w+ (?!-|\S*\.slnx?\b|\.(?: |$))/,
    ]),
  ],
  [
    /^(?:rspec|rails test)\b/,
    / (?:\.\/)?(?:spec|test)\/\w|\.rb\b| (?:-e|-t|-n|--tag|--example)\b|test:(?!all)/,
  ],
  [
    /^(?:(?:simple-)?phpunit|pest|paratest|artisan test)\b/,
    / --(?:filter|group|testsuite)\b|\.php\b| tests\/\w/,
  ],
  [
    /^(?:mix|dart|flutter|deno|swift) test\b/,
    /\.(?:exs|dart|[jt]sx?)\b| (?:\w+_)?tests?\/\w| --(?:only|filter|name)\b/,
  ],
  [/^bazel(?:isk)? /, /^(?!.* (?:\/\/)?\.\.\.(?: |$))/],
  [/^sbt /, /\btestOnly\b|\w\/test\b/],
  [/^ctest\b/, / -[RL]\b/],
  [
    /^(?:vitest|jest|mocha|playwright)\b/,
    / (?:-t|-g|--grep|--shard|--project|--testNamePattern)\b|[.-](?:test|spec)\.\w+/,
  ],
  [
    /^(?:npm|pnpm|yarn|bun)\b/,
    matchAny([
      / (?:--filter|-F|--workspace|workspace|--shard|-t)[ =]/,
      /^\w+ (?:run |(?!run |exec |-))\S+ (?:-- )?(?!run$)\w/,
    ]),
  ],
  [/^(?:make|rake|just|task|composer)\b/, / (?:TESTS?|SPEC|PKG|FILTER|FILE)=| -- \S/],
];

/** Reports for CI's own use, and its folders, toolchains and instrumented builds. */
const ONLY_IN_CI = matchAny([
  /^sudo |[ =]\/(?:tmp|usr|opt|home|github)\b|%\w+%|\bcargo \+/,
  /[ =](?:github(?:-actions)?|checkstyle|sarif|gitlab)(?: |$)/,
  / -D\w*(?:SAN|SANITIZE\w*|TOOLCHAIN_FILE|_COMPILER|SYSTEM_NAME|COVERAGE)[:=]/,
]);

/** Whether a step that someone wrote out stands for less than the whole check. `words` have no launchers. */
export function isSliver(run: string, words: readonly string[]): boolean {
  const command = words.join(" ");
  return (
    ONLY_IN_CI.test(run) || (SELECTORS.find(([program]) => program.test(command))?.[1].test(command) ?? false)
  );
}
