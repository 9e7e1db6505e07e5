import { matchAny } from "@gromit/text/internal";
import { RUNNERS } from "./runners/index.js";

/** Files that are named as tests, in layouts that no runner of ours knows. */
const NAMED_AS_TEST = matchAny([
  /(?:Tests?|[._-](?:test|spec)s?)\.(?:java|kt|rb|m|mm|c|cc|cpp)$/,
  /(?:^|\/)test[_-][^/]+\.(?:c|cc|cpp)$/,
  /Cest\.php$/,
]);
const NOT_TESTS = matchAny(
  [
    /(?:^|\/)(?:fixtures?|testdata)\//,
    /^(?=.*\.rs$)(?:.*\/)?tests\/(?:common|support|helpers?|utils?)(?:\/|\.rs$)/,
  ],
  "i",
);
/** Django's own suite has an application called `fixtures`. */
const APPLICATION_TESTS = /^tests\/\w+\/tests\.py$/;
const USUAL_NAMES = [...new Set(Object.values(RUNNERS).flatMap(({ usualNames }) => usualNames ?? []))];

/** Whether a file whose role is `test` is one, and not a helper or a fixture. */
export function isRunnableTest(path: string): boolean {
  if (NOT_TESTS.test(path)) return APPLICATION_TESTS.test(path);
  return NAMED_AS_TEST.test(path) || USUAL_NAMES.some((names) => names.test(path));
}
