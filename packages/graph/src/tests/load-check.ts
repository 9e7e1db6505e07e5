import type { Loading } from "@gromit/fact/contract";
import { getFolder, memoize } from "@gromit/text/internal";
import type { TestEvidence } from "../contract.js";
import { getFamily } from "./subjects.js";

/**
 * Gives a function that says whether running a test may load a file, going by the chains of imports.
 * A test that imports none of the code drives the program from outside, so it may load any.
 */
export function createLoadCheck({
  file,
  graph,
  languages,
  listFolder,
}: Pick<TestEvidence, "file" | "graph" | "languages" | "listFolder">): (
  test: string,
  path: string,
) => Loading {
  const findLoaders = memoize((path: string) => {
    const files = new Set([path]);
    for (const each of files) for (const importer of graph.importersOf(each)) files.add(importer);
    return files;
  });
  /** Where a folder is compiled as one, all its files have the same loaders. */
  const loadingFolders = new Map<string, Set<string>>();

  function isLoadedByFolder(test: string, path: string): boolean {
    const isAlone = listFolder?.(getFolder(test)).every(({ role }) => role !== "source") ?? false;
    if (isAlone && graph.importsOf(test).length === 0) return true;
    const folder = getFolder(path);
    const loading = loadingFolders.get(folder) ?? new Set([...findLoaders(path)].map(getFolder));
    loadingFolders.set(folder, loading);
    return loading.has(getFolder(test));
  }

  /** Mostly it does, in a step or two, while thousands of files load a central one. */
  function loadsThroughImports(test: string, path: string): boolean {
    const near = graph.importsOf(test).flatMap((each) => [each, ...graph.importsOf(each)]);
    return near.includes(path) || findLoaders(path).has(test);
  }

  function isLoadedByFile(test: string, path: string): boolean {
    const importsCode = graph.importsOf(test).some((each) => file(each)?.role === "source");
    return !importsCode || loadsThroughImports(test, path);
  }

  return (testPath, path) => {
    const [test, source] = [file(testPath), file(path)];
    const naming = source?.role === "source" ? languages.getTestNaming(source.language) : undefined;
    if (!test || !source || !naming?.loadOnlyImports) return "possible";
    if (getFamily(test, languages) !== getFamily(source, languages)) return "possible";
    const isLoaded = naming.coverTheirFolder ? isLoadedByFolder : isLoadedByFile;
    if (isLoaded(testPath, path)) return "possible";
    return naming.loadOnlyImports === "always" ? "impossible" : "unlikely";
  };
}
