import type { ListedFile } from "@gromit/fact/contract";
import type { ImportGraph } from "@gromit/graph/contract";
import { foldersAbove, getFileName, getFolder } from "@gromit/text/internal";

/** How much of the code one import, or one test, can reach without naming it. Other languages aren't judged. */
const REACH: Readonly<Record<string, "file" | "folder" | "language">> = {
  JavaScript: "file",
  TypeScript: "file",
  Vue: "file",
  Svelte: "file",
  Python: "file",
  Go: "folder",
  Java: "folder",
  Kotlin: "folder",
  PHP: "folder",
  C: "language",
  "C++": "language",
  "C#": "language",
  Ruby: "language",
  Rust: "language",
  Dart: "file",
  Scala: "folder",
  Swift: "language",
  Elixir: "language",
};
const MANIFESTS = ["package.json", "pyproject.toml", "setup.py"];
const ENTRY_POINT = /^(?:index|main|cli|bin|__main__)\.\w+$/;

/** Gives a function that says whether no test reaches a file, even through other files. */
export function createReachCheck(
  files: readonly ListedFile[],
  graph: ImportGraph,
  isRunnableTest: (path: string) => boolean,
): (file: ListedFile) => boolean {
  const code = files.filter(({ language }) => REACH[language]);
  const members = new Map<string, string[]>();
  const units = new Map<string, string>();
  for (const file of code) {
    const unit = findUnit(file);
    if (!members.get(unit)?.push(file.path)) members.set(unit, [file.path]);
    units.set(file.path, unit);
    if (REACH[file.language] === "folder") units.set(getFolder(file.path), unit);
  }

  const tests = code.filter(({ role }) => role === "test");
  const reached = new Set(
    [
      ...tests,
      ...launchedBy(
        tests.filter(({ path }) => isRunnableTest(path)),
        files,
        graph,
      ),
    ].map(findUnit),
  );
  for (const unit of reached) {
    for (const path of members.get(unit) ?? [])
      for (const target of graph.importsOf(path)) reached.add(units.get(target) ?? target);
  }
  return (file) => REACH[file.language] !== undefined && !reached.has(findUnit(file));
}

/** A test that imports none of the code must start its package's program, or load it by the package's name. */
function launchedBy(
  tests: readonly ListedFile[],
  files: readonly ListedFile[],
  graph: ImportGraph,
): ListedFile[] {
  const packages = new Set(
    files.flatMap(({ path }) => (MANIFESTS.includes(getFileName(path)) ? getFolder(path) : [])),
  );
  const findPackage = ({ path }: ListedFile) => foldersAbove(path).find((folder) => packages.has(folder));
  const launched = new Set(tests.filter(({ path }) => graph.importsOf(path).length === 0).map(findPackage));
  return files.filter(
    (file) =>
      REACH[file.language] === "file" &&
      ENTRY_POINT.test(getFileName(file.path)) &&
      launched.has(findPackage(file)),
  );
}

function findUnit({ path, language }: ListedFile): string {
  if (REACH[language] === "file") return path;
  // C++ tests exercise C, and a JVM package is the same in every source set.
  if (REACH[language] === "language") return `language:${language.replace("++", "")}`;
  return `folder:${getFolder(path).replace(/^.*?\bsrc\/\w+\/(?:java|kotlin)\//, "")}`;
}
