import type { ListedFile } from "@gromit/fact/contract";
import type { ImportGraph, TestNames } from "@gromit/graph/contract";
import { foldersAbove, getFileName, getFolder } from "@gromit/text/internal";

const MANIFESTS = ["package.json", "pyproject.toml", "setup.py"];
const ENTRY_POINT = /^(?:index|main|cli|bin|__main__)\.\w+$/;
/** A JVM package is the same in every source set. */
const SOURCE_SET = /^.*?\bsrc\/\w+\/(?:java|kotlin)\//;

export interface TestedCode {
  readonly files: readonly ListedFile[];
  readonly graph: ImportGraph;
  readonly languages: TestNames;
  isRunnableTest(path: string): boolean;
}

/** Gives a function that says whether no test reaches a file, even through other files. */
export function createReachCheck(tested: TestedCode): (file: ListedFile) => boolean {
  const { files, graph, languages, isRunnableTest } = tested;
  const getReach = ({ language }: ListedFile) => languages.getTestNaming(language)?.reach;

  /** What is reached as a whole. */
  function findUnit(file: ListedFile): string {
    const { reach, family = file.language } = languages.getTestNaming(file.language) ?? {};
    if (reach === "file") return file.path;
    if (reach === "language") return `language:${family}`;
    return `folder:${getFolder(file.path).replace(SOURCE_SET, "")}`;
  }

  const code = files.filter(getReach);
  const members = new Map<string, string[]>();
  const units = new Map<string, string>();
  for (const file of code) {
    const unit = findUnit(file);
    if (!members.get(unit)?.push(file.path)) members.set(unit, [file.path]);
    units.set(file.path, unit);
    if (getReach(file) === "folder") units.set(getFolder(file.path), unit);
  }

  const tests = code.filter(({ role }) => role === "test");
  const runnable = tests.filter(({ path }) => isRunnableTest(path));
  const launched = listLaunchedFiles(runnable, tested).filter((file) => getReach(file) === "file");
  const reached = new Set([...tests, ...launched].map(findUnit));
  for (const unit of reached) {
    for (const path of members.get(unit) ?? [])
      for (const target of graph.importsOf(path)) reached.add(units.get(target) ?? target);
  }
  return (file) => getReach(file) !== undefined && !reached.has(findUnit(file));
}

/** A test that imports none of the code must start its package's program, or load it by the package's name. */
function listLaunchedFiles(tests: readonly ListedFile[], { files, graph }: TestedCode): ListedFile[] {
  const packages = new Set(
    files.flatMap(({ path }) => (MANIFESTS.includes(getFileName(path)) ? getFolder(path) : [])),
  );
  const findPackage = ({ path }: ListedFile) => foldersAbove(path).find((folder) => packages.has(folder));
  const launched = new Set(tests.filter(({ path }) => graph.importsOf(path).length === 0).map(findPackage));
  return files.filter((file) => ENTRY_POINT.test(getFileName(file.path)) && launched.has(findPackage(file)));
}
