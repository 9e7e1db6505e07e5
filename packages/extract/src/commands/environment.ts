import { matchAny, shellQuote } from "@gromit/text/internal";

/** Variables by name. One whose value can't be known here is left out. */
export type Environment = ReadonlyMap<string, string>;

/** These are about CI's machine or the look of its log, and no test needs them. */
const FOR_CI_ALONE = matchAny([
  /^(?:CI|TERM|PATH|HOME|SHELL|MAKEFLAGS|DEBIAN_FRONTEND|COLUMNS|HUSKY|RUST_BACKTRACE|TOXENV)$/,
  /^(?:GITHUB|GH|RUNNER|ACTIONS|CODECOV|COVERALLS|CARGO|RUSTUP|RUSTDOC|PIP|UV|POETRY|YARN|NPM|TURBO|NX|BUNDLE)_?/,
  /^(?:MAVEN|GRADLE|SBT|_?JAVA|JVM|DOTNET|NUGET)_/,
  /COLOR|CACHE|VERSION|COVERAGE|TELEMETRY|UNBUFFERED|BYTECODE|DOWNLOAD|^GO(?:PROXY|PATH|BIN|OS|ARCH|TOOLCHAIN)$/,
]);
/** These would point the tests at a service that only CI has, or at someone's real one. */
const FOR_A_SERVICE =
  /(?:^|_)(?:DB|DATABASE|DSN|POSTGRES\w*|MYSQL|MARIADB|REDIS|MONGO\w*|HOST|PORT|TOKEN|PASSWORD)(?:_|$)|^PG/;
const OWN_FOLDER =
  /\$\{\{ ?github\.workspace ?\}\}|\$\{?(?:PWD|GITHUB_WORKSPACE|CI_PROJECT_DIR)\b\}?|\$\(pwd\)|\{tox_?(?:inidir|root)\}/g;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)/s;

/** The variables that tests may need, with the values that they would have on any machine. */
export function keepTestVariables(variables: Iterable<readonly [string, unknown]>): Environment {
  const kept = new Map<string, string>();
  for (const [name, written] of variables) {
    kept.delete(name);
    if (!/^[A-Za-z_]\w*$/.test(name) || FOR_CI_ALONE.test(name) || FOR_A_SERVICE.test(name)) continue;
    const value = makePortable(name, String(written));
    const onlyDeniesWarnings = /^-D ?warnings$/.test(value);
    const isKnown = typeof written !== "object" && value !== "" && !/[$`{]|:\/\/|\[redacted/i.test(value);
    if (isKnown && !onlyDeniesWarnings) kept.set(name, value);
  }
  return kept;
}

/** From words such as `A=1`, as an `export` has them. */
export function readAssignments(words: readonly string[]): [string, string][] {
  return words.flatMap((word) => {
    const [, name, value = ""] = ASSIGNMENT.exec(word) ?? [];
    return name ? [[name, value]] : [];
  });
}

export function formatAssignments(environment: Environment): string[] {
  return [...environment].map(([name, value]) => `${name}=${shellQuote(value)}`);
}

/** `$PWD/src:$PYTHONPATH` becomes `src`. */
function makePortable(name: string, value: string): string {
  const isOwnValue = (part: string) => part === "" || part.replace(/[${}()]/g, "") === name;
  const relative = value.replace(OWN_FOLDER, ".");
  if (!name.endsWith("PATH")) return relative;
  return relative
    .split(":")
    .filter((part) => !isOwnValue(part))
    .map((part) => part.replace(/^\.\/(?=.)/, ""))
    .join(":");
}
