import { getFolder, memoize } from "@gromit/text/internal";
import type { TestEvidence } from "../contract.js";
import { getFamily } from "./subjects.js";

/**
 * Gives a function that says whether running a test may load a file. It is false only where the language's imports
 * tell, and no chain of them leads from the test to the file.
 */
export function createLoadCheck({
  file,
  graph,
  languages,
}: Pick<TestEvidence, "file" | "graph" | "languages">): (test: string, path: string) => boolean {
  /** With `coverTheirFolder`, a test is compiled with the code beside it. */
  const findLoaders = memoize((path: string) => {
    const files = new Set([path]);
    for (const each of files) for (const importer of graph.importersOf(each)) files.add(importer);
    return { files, folders: new Set([...files].map(getFolder)) };
  });

  return (testPath, path) => {
    const [test, source] = [file(testPath), file(path)];
    const naming = source && languages.getTestNaming(source.language);
    if (!test || !source || !naming?.loadWhatTheyImport) return true;
    // One in another language, or that imports none of the code, drives the program from outside.
    if (getFamily(test, languages) !== getFamily(source, languages)) return true;
    if (naming.coverTheirFolder) return findLoaders(path).folders.has(getFolder(testPath));
    const importsCode = graph.importsOf(testPath).some((each) => file(each)?.role === "source");
    return !importsCode || findLoaders(path).files.has(testPath);
  };
}
