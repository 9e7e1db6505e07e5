// A web application's tests call its views and controllers by their addresses, and so import none of them.

import type { ListedFile } from "@gromit/fact/contract";
import { getFileName, getFolder, matchOneWord } from "@gromit/text/internal";
import type { CoveringTest, TestEvidence } from "../contract.js";
import { isTest } from "./is-test.js";
import { createNameKey, getNameKey } from "./subjects.js";

const DJANGO_PART = matchOneWord("views viewsets forms urls admin serializers middleware decorators signals");
const DJANGO_TESTS = /(?:^|\/)tests(?:\/|\.py$)/;
const FEW_TESTS = 3;
const CONTROLLER = /^(\w+?)_?Controller\.\w+$/i;

/** For a Python test, the key under which the tests of its application are listed. */
export function listApplicationKeys({ path, role }: ListedFile): string[] {
  const at = role === "test" && path.endsWith(".py") ? path.search(DJANGO_TESTS) : -1;
  return at > 0 ? [`Python for ${path.slice(0, at)}`] : [];
}

export function listApplicationTies(file: ListedFile, evidence: TestEvidence): CoveringTest[] {
  const { subjects, languages, definitionsOf } = evidence;
  const listTests = (key: string) =>
    (subjects[key] ?? [])
      .flatMap((path) => evidence.file(path) ?? [])
      .filter((each) => isTest(each, evidence));
  const tie = (tests: readonly ListedFile[], reason: string, strength: number) =>
    tests.map(({ path }) => ({ path, reason, strength }));

  const resource = CONTROLLER.exec(getFileName(file.path))?.[1];
  if (resource) {
    const tests = listTests(createNameKey(file, resource, languages));
    // A model's test has that name too, and makes no request.
    const requesting = tests.filter(({ path }) => !/(?:^|\/)(?:models?|unit)\//i.test(path));
    return tie(requesting, "is named after its resource", 0.5);
  }
  if (!file.path.endsWith(".py")) return [];

  const stem = getFileName(file.path).slice(0, -".py".length);
  const folder = getFolder(file.path);
  // `tests/admin_filters/tests.py` is for `admin/filters.py`.
  const ofFolderAndName = listTests(createNameKey(file, getFileName(folder) + stem, languages));
  const isInPart = DJANGO_PART.test(getFileName(folder));
  const ofApplication =
    isInPart || DJANGO_PART.test(stem)
      ? listTests(`Python for ${isInPart ? getFolder(folder) : folder}`)
      : [];
  const defined = ofApplication.length > 0 ? (definitionsOf?.(file.path) ?? []) : [];
  const keys = new Set(
    defined
      .filter(({ depth }) => depth === 0)
      .map(({ name }) => createNameKey(file, name.replace(/(?:View|ViewSet|Form)$/, ""), languages)),
  );
  const ofDefinitions = ofApplication.filter((test) => keys.has(getNameKey(test, languages)));
  return [
    ...tie(ofFolderAndName, "is named after it", 0.85),
    ...tie(ofDefinitions, "is named after one of its definitions", 0.55),
    ...tie(ofApplication, "tests its application", 0.3).map((each) =>
      ofApplication.length > FEW_TESTS ? { ...each, isOneOfMany: true } : each,
    ),
  ];
}
