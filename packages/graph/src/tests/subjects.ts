import type { ListedFile } from "@gromit/fact/contract";
import { folderOf, nameOf } from "@gromit/text";

/** Files that stand for their folder. */
const FOLDER_FILES = ["index", "init", "mod", "main"];
/** Folders that only say whether a file is a test. */
const LAYOUT_FOLDERS = /^(?:src|lib|main|tests?|__tests__|specs?|unit|\.)$/i;
const TEST_MARKS = /^test[_-]|^Test(?=[A-Z])|(?:[._-](?:test|spec)|Test|Spec|^test)s?$|(?<=[a-z])IT$/g;

/** Languages whose tests may be written in one another. */
const FAMILIES: Readonly<Record<string, string>> = {
  TypeScript: "JavaScript",
  Vue: "JavaScript",
  Svelte: "JavaScript",
  Kotlin: "Java",
  "C++": "C",
};

export function familyOf({ language }: ListedFile): string {
  return FAMILIES[language] ?? language;
}

/** What a file is about, without the words that mark a test. */
export function subjectOf(path: string): string {
  const plain = (name: string) => name.replace(TEST_MARKS, "").replace(/[_-]/g, "").toLowerCase();
  const stem = plain(nameOf(path).replace(/\.\w+$/, ""));
  return stem === "" || FOLDER_FILES.includes(stem) ? plain(foldersOf(path).at(-1) ?? stem) || stem : stem;
}

/** How alike two files' places are, once the folders that only part tests from sources are set aside. */
export function likeness(source: string, test: string): number {
  const [ours, theirs] = [foldersOf(source), foldersOf(test)];
  const shared = ours.filter((folder) => theirs.includes(folder)).length;
  return shared - (ours.length - shared) / 10;
}

/** Equal for a source and a test whose folders differ only in those that part tests from sources. */
export function getPlaceKey(path: string): string {
  return foldersOf(path).join("/");
}

function foldersOf(path: string): string[] {
  return folderOf(path)
    .split("/")
    .filter((folder) => !LAYOUT_FOLDERS.test(folder))
    .map((folder) => folder.replace(TEST_MARKS, "").replace(/\.$/, ""));
}
