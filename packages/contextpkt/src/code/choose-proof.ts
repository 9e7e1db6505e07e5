import type { Family } from "@gromit/fact/contract";
import { isWithin } from "@gromit/text/internal";
import type { CodeSearch, ProjectView } from "../contract.js";
import { type ChosenTest, chooseTests, mayProve, type TestRequest } from "./choose-tests.js";
import type { RelevantFile } from "./relevant-files.js";

/** Only the files likeliest to change decide which packages to check. */
const FOCUS = { files: 3, weight: 0.25 };

interface Subjects extends Pick<TestRequest, "used" | "quoting" | "isPointed"> {
  /** Best first. */
  readonly likely: readonly RelevantFile[];
  readonly pinned: readonly string[];
  readonly family?: Family;
}

/** The files to check, their tests, and the files that only their package's whole command can prove. */
export function chooseProof(
  view: ProjectView,
  search: CodeSearch,
  { likely, pinned, used, quoting, family, isPointed }: Subjects,
): { files: string[]; tests: ChosenTest[]; unproven: string[] } {
  // Where the user names the files, the proof is theirs.
  const named = likely.filter(({ path }) => pinned.includes(path));
  const areNamed = named.length > 0;
  const focus = areNamed
    ? named
    : likely.filter(({ weight }) => weight >= FOCUS.weight).slice(0, FOCUS.files);
  // The tests of a family's members prove nothing of a new one.
  const isToChange = ({ path, role }: RelevantFile) =>
    !family || (role === "source" && !isWithin(path, family.folder));
  const files = (areNamed ? named : likely).filter(isToChange);
  const tests = chooseTests(view, search, {
    files,
    focus: focus.filter(isToChange),
    used,
    quoting,
    areNamed,
    isPointed,
  });
  const isOutOfReach = (file: RelevantFile, some: readonly ChosenTest[]) =>
    file.role === "source" && !some.some(({ path }) => mayProve(view, search, path, file.path));

  if (!areNamed) {
    const unproven = focus
      .slice(0, 1)
      .filter((file) => tests.length > 0 && isToChange(file) && isOutOfReach(file, tests));
    return { files: listPaths(focus), tests, unproven: listPaths(unproven) };
  }

  const languages = tests.map(({ path }) => view.file(path)?.language);
  const hasNoTest = (file: RelevantFile) =>
    isOutOfReach(file, tests) ||
    (view.testsFor(file.path).length === 0 && !languages.includes(view.file(file.path)?.language));
  // That a test shares some words with the task says little of whether it runs a file that the user chose.
  const listTied = ({ path }: RelevantFile) => tests.filter(({ tiedTo }) => tiedTo.includes(path));
  return {
    files: listPaths(focus),
    tests: named.every(hasNoTest) ? [] : tests,
    unproven: listPaths(named.filter((file) => hasNoTest(file) || isOutOfReach(file, listTied(file)))),
  };
}

function listPaths(files: readonly RelevantFile[]): string[] {
  return files.map(({ path }) => path);
}
