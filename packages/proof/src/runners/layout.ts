import { foldersAbove, getFileName, getFolder, indexBy, shellQuote } from "@gromit/text/internal";

export function commandLine(prefix: string, words: readonly string[]): string {
  return [prefix, ...words.map(shellQuote)].join(" ");
}

/** The manifest nearest above a file. */
export function findManifest(path: string, paths: readonly string[], name: RegExp): string | undefined {
  const manifests = paths.filter((each) => name.test(getFileName(each)));
  return foldersAbove(path).flatMap((folder) => manifests.filter((each) => getFolder(each) === folder))[0];
}

/** Languages that keep one test class to a file name it after the file. */
export function getClassName(path: string): string {
  return getFileName(path).split(".")[0] ?? "";
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  return [...indexBy(items, (item) => [keyOf(item)])];
}
