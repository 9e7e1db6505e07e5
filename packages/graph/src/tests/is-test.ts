import { getFileName, matchAny, matchStar } from "@gromit/text/internal";
import type { TestEvidence } from "../contract.js";
import { holdsTests, type Outlines, showsTests, type TestFile } from "./holds-tests.js";

export type Naming = Pick<TestEvidence, "isRunnableTest"> & Outlines;

/** What lies in these is never run, whatever its name. */
const FIXTURE_FOLDER = /(?:^|\/)(?:fixtures?|testdata)\//i;
/** In any language. A pack names its own language's other helpers. */
const HELPER_CLASS = matchAny([
  /^(?:Abstract|Base)(?:Unit|Integration)?Test\.\w+$/,
  /^Test(?:Utils?|Helpers?|Base|Case|Data|Config\w*|Application|Support)\./,
]);
const MAX_STUB_LINES = 15;

/** Whether a runner would find tests in a file. A helper has the role `test` too. */
export function isTest(file: TestFile, naming: Naming): boolean {
  return (
    file.role === "test" && isNamedAsTest(file, naming) && !isHelper(file, naming) && holdsTests(file, naming)
  );
}

function isNamedAsTest({ path }: TestFile, { isRunnableTest, languages }: Naming): boolean {
  return (
    isRunnableTest(path) || (languages.findTestSubject(path) !== undefined && !FIXTURE_FOLDER.test(path))
  );
}

function isHelper(file: TestFile, naming: Naming): boolean {
  const { path, language, lines = 0 } = file;
  const { helperFiles, doubtfulFiles, stubFiles } = naming.languages.getTestNaming(language) ?? {};
  const name = getFileName(path);
  const isAmong = (patterns: readonly string[] = []) =>
    patterns.some((pattern) => matchStar(pattern, name) !== undefined);

  if (HELPER_CLASS.test(name) || isAmong(helperFiles)) return true;
  const isDoubtful = isAmong(doubtfulFiles) || (lines <= MAX_STUB_LINES && isAmong(stubFiles));
  return isDoubtful && !showsTests(file, naming);
}
