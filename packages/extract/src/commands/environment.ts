import { matchAny, shellQuote } from "@gromit/text/internal";

/** Variables by name. One whose value can't be known here is left out. */
export type Environment = ReadonlyMap<string, string>;

/** These change only the look of a log, or what is left behind. */
const COSMETIC = /^(?:TERM|COLUMNS|RUST_BACKTRACE)$|COLOR|UNBUFFERED|BYTECODE|TELEMETRY|^COVERAGE_/;
const FOR_CI_ALONE = matchAny([
  /^(?:CI|PATH|HOME|SHELL|MAKEFLAGS|DEBIAN_FRONTEND|HUSKY|TOXENV|GO(?:PROXY|PATH|BIN|OS|ARCH|TOOLCHAIN))$/,
  /^(?:GITHUB|GH|CICD|RUNNER|ACTIONS|CODECOV|COVERALLS|CARGO|RUSTUP|RUSTDOC|MSRV)_?/,
  /^(?:PIP|UV|POETRY|YARN|NPM|TURBO|NX|BUNDLE|MAVEN|GRADLE|SBT|_?JAVA|JVM|DOTNET|NUGET)_/,
  /CACHE|VERSION|COVERAGE|DOWNLOAD|UPDATE|SNAPSHOT|TIMEOUT/,
]);
const FOR_A_SERVICE = matchAny([
  /(?:^|_)(?:DB|DATABASE|DSN|POSTGRES\w*|MYSQL|MARIADB|REDIS|MONGO\w*)(?:_|$)|^PG/,
  /(?:^|_)(?:HOST|PORT|URL|AWS|KEY|SECRET|TOKEN|PASSWORD)(?:_|$)/,
]);
/** Without one of these, a runner may not even find the code. */
export const FINDS_CODE = /PATH$|SETTINGS|^NODE_OPTIONS$|FLAGS$/;
/** A runner reads its options from these, and these options pass over tests. */
const FILTERS_TESTS = /^(?:GOFLAGS|PYTEST_ADDOPTS)=(?:.* )?-(?:short|run|skip|k|m)\b/;
const OWN_FOLDER =
  /\$\{\{ ?github\.workspace ?\}\}|\$\{?(?:PWD|GITHUB_WORKSPACE|CI_PROJECT_DIR)\b\}?|\$\(pwd\)|\{tox_?(?:inidir|root)\}/g;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)/s;

type Variables = Iterable<readonly [name: string, value: unknown]>;

/** Of a CI job's variables, those that tests may need on any machine. Its services aren't there. */
export function keepCiVariables(variables: Variables): Environment {
  const { environment } = readVariables(variables);
  const isPortable = ([name, value]: [string, string]) =>
    !FOR_CI_ALONE.test(name) && !FOR_A_SERVICE.test(name) && !/^-D ?warnings$|:\/\//.test(value);
  return new Map([...environment].filter(isPortable));
}

/** `isIncomplete` if one whose value can't be known here may decide which code or which database the tests use. */
export function readVariables(variables: Variables): { environment: Environment; isIncomplete: boolean } {
  const environment = new Map<string, string>();
  let isIncomplete = false;
  for (const [name, written] of variables) {
    environment.delete(name);
    if (!/^[A-Za-z_]\w*$/.test(name) || COSMETIC.test(name) || FILTERS_TESTS.test(`${name}=${written}`))
      continue;
    const value = makePortable(name, String(written));
    const isKnown = typeof written !== "object" && name !== "PATH" && !/[$`{]|\[redacted/i.test(value);
    if (isKnown && value !== "") environment.set(name, value);
    isIncomplete ||= !isKnown && (FINDS_CODE.test(name) || FOR_A_SERVICE.test(name));
  }
  return { environment, isIncomplete };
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
