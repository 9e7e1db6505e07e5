import type { ListedFile } from "@gromit/fact/contract";
import { getFileName, getFolder, matchOneWord } from "@gromit/text/internal";
import type { TestNames } from "../contract.js";

/** Files that stand for their folder. */
const FOLDER_FILES = ["index", "init", "mod", "main"];
/** Folders that only say whether a file is a test. */
const LAYOUT_FOLDERS = /^(?:src|lib|main|tests?|__tests__|specs?|unit|\.)$/i;
/** Folders that say how a test works, or that hold every package, and not what anything is about. */
const NO_TOPIC = matchOneWord(
  "e2e endtoend integration functional feature system acceptance request browser cypress smoke api cli package app",
);

const EXAMPLE = /^(?:examples?|samples|playground)\//;

const TEST_PREFIX = /^test[_-]|^Test(?=[A-Z])/;
const TEST_SUFFIX = /(?:[._-](?:test|spec)|Test|Spec|Cest|^test)s?$/;
/** As in `cart.unit.test.ts` and `cart.e2e-spec.ts`. */
const TEST_KIND = /\.(?:unit|int|integration|e2e|browser|component|ct|dom|node|ssr)(?=[.-](?:test|spec|cy)$)/;
const INTEGRATION_TEST_SUFFIX = /(?<=[a-z])IT$/;
/** The words that mark a test's file or folder in any language. */
const COMMON_TEST_MARKS = new RegExp(
  [TEST_PREFIX, TEST_SUFFIX, INTEGRATION_TEST_SUFFIX].map(({ source }) => source).join("|"),
  "g",
);

/** Equal for languages whose tests may be written in one another. */
export function getFamily({ language }: ListedFile, languages: TestNames): string {
  return languages.getTestNaming(language)?.family ?? language;
}

/** Equal for a file and the tests that are named after it. */
export function getNameKey(file: ListedFile, languages: TestNames): string {
  return `${getFamily(file, languages)}/${findSubject(file.path, languages)}`;
}

/** The key of the tests in a file's language that are named after something. */
export function createNameKey(file: ListedFile, name: string, languages: TestNames): string {
  return `${getFamily(file, languages)}/${normalizeName(name)}`;
}

/** What a file is about, without the words that mark a test. */
function findSubject(path: string, languages: TestNames): string {
  const stem = getFileName(path)
    .replace(/\.\w+$/, "")
    .replace(TEST_KIND, "");
  const unmarked = removeTestMarks(stem);
  const subject = normalizeName(unmarked === stem ? (languages.findTestSubject(path) ?? stem) : unmarked);
  if (subject !== "" && !FOLDER_FILES.includes(subject)) return subject;
  const folder = listPlaceFolders(path).at(-1) ?? subject;
  return normalizeName(removeTestMarks(folder)) || subject;
}

/** How alike two files' places are, once the folders that only part tests from sources are set aside. */
export function measureLikeness(source: string, test: string): number {
  const [ours, theirs] = [listPlaceFolders(source), listPlaceFolders(test)];
  const shared = ours.filter((folder) => theirs.includes(folder)).length;
  return shared - (ours.length - shared) / 10;
}

/** Whether a test's folders are all about other things than a source's are, and than its name is. */
export function liesElsewhere(source: string, test: string): boolean {
  const listTopics = (names: readonly string[]) =>
    names.map((name) => normalizeName(name).replace(/s$/, "")).filter((name) => name && !NO_TOPIC.test(name));
  const theirs = listTopics(listPlaceFolders(test));
  const ours = listTopics([...listPlaceFolders(source), getFileName(source).replace(/\.\w+$/, "")]);
  return theirs.length > 0 && !theirs.some((topic) => ours.includes(topic));
}

/** An example's tests import the library too, but need that example set up. */
export function isOfSomeExample(test: string, source: string): boolean {
  return EXAMPLE.test(test) && !EXAMPLE.test(source);
}

/** Equal for a source and a test whose folders differ only in those that part tests from sources. */
export function getPlaceKey(path: string): string {
  return listPlaceFolders(path).join("/");
}

function listPlaceFolders(path: string): string[] {
  return getFolder(path)
    .split("/")
    .filter((folder) => !LAYOUT_FOLDERS.test(folder))
    .map((folder) => removeTestMarks(folder).replace(/\.$/, ""));
}

function removeTestMarks(name: string): string {
  return name.replace(COMMON_TEST_MARKS, "");
}

function normalizeName(name: string): string {
  return name.replace(/[_-]/g, "").toLowerCase();
}
