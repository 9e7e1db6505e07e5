import { getFolder } from "@gromit/text/internal";
import { cargo } from "./runners/cargo.js";
import { dotnet } from "./runners/dotnet.js";
import { gradle, maven } from "./runners/jvm.js";
import { commandLine } from "./runners/layout.js";
import type { Runner } from "./runners/runner.js";

/** A name that starts with a dash must not be read as an option. */
const asFile = (path: string) => (path.startsWith("-") ? `./${path}` : path);
const byFile = (runs: RegExp): Runner => ({
  runs,
  select: ({ prefix, tests }) => [commandLine(prefix, tests.map(asFile))],
});

const GO_PLATFORM =
  /^(?:windows|linux|darwin|unix|\w+bsd|solaris|plan9|js|wasm|wasip1|android|ios|amd64|arm64|386|cgo|race|ignore)$/;

const JAVASCRIPT = byFile(
  /[._-](?:test|spec)\.[cm]?[jt]sx?$|(?:^|\/)(?:test|__tests__)\/(?![^/]*(?:fixture|helper|support|util|setup|mock))[^/]+\.[cm]?[jt]sx?$/i,
);

export const RUNNERS: Readonly<Record<string, Runner>> = {
  vitest: byFile(/\.(?:test|spec)\.[cm]?[jt]sx?$/),
  jest: JAVASCRIPT,
  mocha: JAVASCRIPT,
  playwright: JAVASCRIPT,
  "node:test": JAVASCRIPT,
  pytest: byFile(/(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/),
  rspec: byFile(/_spec\.rb$/),
  // Before version 10 it runs only the first file that it is given.
  phpunit: {
    runs: /Test\.php$/,
    select: ({ prefix, tests }) => tests.map((test) => commandLine(prefix, [asFile(test)])),
  },
  go: {
    runs: /_test\.go$/,
    async select({ prefix, tests, readText }) {
      // A file behind a build tag isn't even compiled without it.
      const texts = await Promise.all(tests.map(readText));
      const tags = new Set(
        texts
          .flatMap((text) => /^\/\/go:build (\w+)$/m.exec(text ?? "")?.[1] ?? [])
          .filter((tag) => !GO_PLATFORM.test(tag)),
      );
      const packages = new Set(tests.map((test) => (test.includes("/") ? `./${getFolder(test)}` : ".")));
      return [
        commandLine(prefix, [
          ...(tags.size > 0 && !prefix.includes("-tags") ? ["-tags", [...tags].join(",")] : []),
          ...packages,
        ]),
      ];
    },
  },
  cargo,
  maven,
  gradle,
  dotnet,
};

/** Files that are named as tests, for runners that we can't narrow. */
const NAMED_AS_TEST =
  /(?:Tests?|[._-](?:test|spec)s?)\.(?:java|kt|rb|swift|exs|dart|c|cc|cpp)$|(?:^|\/)test[_-][^/]+\.(?:rb|c|cc|cpp)$/;
const NOT_TESTS =
  /(?:^|\/)(?:fixtures?|testdata)\/|^(?=.*\.rs$)(?:.*\/)?tests\/(?:common|support|helpers?|utils?)(?:\/|\.rs$)/i;

/** Whether a file whose role is `test` is one, and not a helper or a fixture. */
export function isRunnableTest(path: string): boolean {
  return (
    !NOT_TESTS.test(path) &&
    (NAMED_AS_TEST.test(path) || Object.values(RUNNERS).some(({ runs }) => runs.test(path)))
  );
}
