import type { SourceFile } from "@gromit/fact/contract";
import { compareText, folderOf, nameOf } from "@gromit/text";
import type { CoveringTest, ImportGraph } from "../contract.js";
import { isRunnableTest } from "./runners.js";

/** Files that stand for their folder. */
const FOLDER_FILES = ["index", "init", "mod", "main"];
/** Folders that only say whether a file is a test. */
const LAYOUT_FOLDERS = /^(?:src|lib|main|tests?|__tests__|specs?|unit|\.)$/;
const JAVASCRIPT_FAMILY = ["TypeScript", "JavaScript", "Vue", "Svelte"];

const familyOf = ({ language }: SourceFile) =>
  JAVASCRIPT_FAMILY.includes(language) ? "JavaScript" : language;

/** Gives a function from a file to the tests that cover it, best first, judged by names and imports. */
export function createTestFinder(
  files: readonly SourceFile[],
  graph: ImportGraph,
): (path: string) => CoveringTest[] {
  const tests = files.filter(({ role, path }) => role === "test" && isRunnableTest(path));
  const sources = files.filter(({ role }) => role === "source");

  return (path) => {
    const file = files.find((each) => each.path === path);
    if (!file) return [];
    if (tests.includes(file)) return [{ path, reason: "is a test", strength: 1 }];
    const subject = subjectOf(path);
    const importers = new Set(graph.importersOf(path));
    // `tests/test_utils.py` belongs to whichever `utils.py` lies most like it.
    const namesakes = sources.filter(
      (other) => familyOf(other) === familyOf(file) && subjectOf(other.path) === subject,
    );
    const isNearest = (test: string) =>
      namesakes.every((other) => likeness(other.path, test) <= likeness(path, test));

    return tests
      .filter((test) => familyOf(test) === familyOf(file) || importers.has(test.path))
      .flatMap(({ path: test }) => {
        const imports = importers.has(test);
        const inSamePackage = file.language === "Go" && folderOf(test) === folderOf(path);
        const named =
          subjectOf(test) === subject &&
          (file.language === "Go" ? inSamePackage : imports || isNearest(test));
        if (named)
          return [{ path: test, reason: "is named after it", strength: imports || inSamePackage ? 1 : 0.8 }];
        if (inSamePackage) return [{ path: test, reason: "is in its package", strength: 0.5 }];
        // A file that every test imports is the subject of few of them.
        return imports
          ? [{ path: test, reason: "imports it", strength: 0.6 / Math.log2(2 + importers.size / 4) }]
          : [];
      })
      .sort(
        (left, right) =>
          right.strength - left.strength ||
          likeness(path, right.path) - likeness(path, left.path) ||
          compareText(left.path, right.path),
      );
  };
}

/** What a file is about, without the words that mark a test. */
function subjectOf(path: string): string {
  const plain = (name: string) =>
    name
      .replace(/^test_|(?:[._-](?:test|spec)|Test|^test)s?$/g, "")
      .replace(/[_-]/g, "")
      .toLowerCase();
  const stem = plain(nameOf(path).replace(/\.\w+$/, ""));
  return stem === "" || FOLDER_FILES.includes(stem) ? plain(foldersOf(path).at(-1) ?? stem) || stem : stem;
}

function foldersOf(path: string): string[] {
  return folderOf(path)
    .split("/")
    .filter((folder) => !LAYOUT_FOLDERS.test(folder));
}

function likeness(source: string, test: string): number {
  const [ours, theirs] = [foldersOf(source), foldersOf(test)];
  const shared = ours.filter((folder) => theirs.includes(folder)).length;
  return shared - (ours.length - shared) / 10;
}
