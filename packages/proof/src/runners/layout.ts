import { folderOf, foldersAbove, indexBy, nameOf, shellQuote } from "@gromit/text/internal";

export function commandLine(prefix: string, words: readonly string[]): string {
  return [prefix, ...words.map(shellQuote)].join(" ");
}

/** The manifest nearest above a file. */
export function manifestOf(path: string, paths: readonly string[], name: RegExp): string | undefined {
  const manifests = paths.filter((each) => name.test(nameOf(each)));
  return foldersAbove(path).flatMap((folder) => manifests.filter((each) => folderOf(each) === folder))[0];
}

/** Languages that keep one test class to a file name it after the file. */
export function classOf(path: string): string {
  return nameOf(path).split(".")[0] ?? "";
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  return [...indexBy(items, (item) => [keyOf(item)])];
}
