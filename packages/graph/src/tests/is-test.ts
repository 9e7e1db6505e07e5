import type { ListedFile } from "@gromit/fact/contract";
import { getFileName, matchAny } from "@gromit/text/internal";
import type { TestEvidence } from "../contract.js";
import { holdsTests, marksTests, type Outlines } from "./holds-tests.js";

export type Naming = Pick<TestEvidence, "isRunnableTest"> & Outlines;

/** What lies in these is never run, whatever its name. */
const FIXTURE_FOLDER = /(?:^|\/)(?:fixtures?|testdata)\//i;
/** Django's own suite has an application called `fixtures`. */
const DJANGO_TESTS = /^tests\/\w+\/tests\.py$/;

/** Among tests, these are tests too. Elsewhere a product's class may have such a name. */
const TEST_AMONG_TESTS = matchAny([/(?:[a-z\d]IT|Spec)\.(?:java|kt|groovy)$/, /Cest\.php$|_tests\.py$/]);
/** Surefire runs `TestCart.java`, but `TestClock.java` is as often a stand-in. */
const PREFIXED_CLASS = /^Test[A-Z]\w*\.(?:java|kt)$/;
const HELPER = matchAny([
  /^(?:__init__|conftest)\.py$/,
  /^(?:test|spec|rails)_helpers?\.(?:rb|exs)$/,
  /^(?:Abstract|Base)(?:Unit|Integration)?Test\.\w+$/,
  /^Test(?:Utils?|Helpers?|Base|Case|Data|Config\w*|Application|Support)\./,
]);
/** Named as a test is, but as often a helper. */
const MAY_BE_HELPER = /^(?:test_(?:utils?|helpers?|base|common|support|settings|data)|base_test|tests)\.py$/;
/** A `tests.py` with no test is the stub that a generator left. */
const MAX_STUB_LINES = 15;

/** Whether a runner would find tests in a file. A helper has the role `test` too. */
export function isTest(file: ListedFile & { lines?: number }, naming: Naming): boolean {
  return file.role === "test" && isNamedAsTest(file, naming) && holdsTests(file, naming);
}

function isNamedAsTest({ path, lines = 0 }: ListedFile & { lines?: number }, naming: Naming): boolean {
  const name = getFileName(path);
  if (HELPER.test(name)) return false;
  const isLongSuite = name === "tests.py" && lines > MAX_STUB_LINES;
  if (MAY_BE_HELPER.test(name) && !isLongSuite && definesNoTest(path, naming)) return false;
  if (PREFIXED_CLASS.test(name) && !marksTests(path, naming)) return false;
  if (naming.isRunnableTest(path) || DJANGO_TESTS.test(path)) return true;
  const isNamed =
    naming.languages.findTestSubject(path) !== undefined ||
    TEST_AMONG_TESTS.test(name) ||
    PREFIXED_CLASS.test(name);
  return isNamed && !FIXTURE_FOLDER.test(path);
}

/** A class may inherit all its tests, so one that is named as a test counts, unless it is named as a base too. */
function definesNoTest(path: string, { definitionsOf }: Naming): boolean {
  const isTestName = (name: string) => /test/i.test(name) && !/Base|Mixin|^TestCase$/.test(name);
  const definitions = definitionsOf?.(path).filter(({ kind }) => kind !== "variable");
  return (
    definitions?.every(({ name, kind }) =>
      kind === "class" ? !isTestName(name) : !name.startsWith("test"),
    ) ?? false
  );
}
