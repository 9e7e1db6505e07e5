// Tells a helper that is named as a test from a real one, by its outline.

import type { Definition, ListedFile, TestNaming } from "@gromit/fact/contract";
import type { TestEvidence } from "../contract.js";

export type Outlines = Pick<TestEvidence, "languages" | "definitionsOf" | "writtenImportsOf"> &
  Partial<Pick<TestEvidence, "file" | "graph">>;

export type TestFile = ListedFile & { readonly lines?: number };

/** The rest is its imports, types and comments. */
const MIN_SHARE_LENT = 0.8;
const MAX_LINES_OF_IMPORTS = 30;
/** The annotation of a test, or a class to inherit some from. */
const MARK_OF_TEST = /Test(?:s|Case|Base|Factory|Template)?$/;
/** An outline has no blocks, so only its name tells such a framework's helper from its tests. */
const NAMED_AS_HELPER = /(?:helper|util|fixture|mock)s?_test\.\w+$/;
const TEST_ANNOTATION = /(?:^|\.)(?:Parameterized)?Test$/;

/** True where the outline doesn't tell, as of a file that is still empty. */
export function holdsTests(file: TestFile, outlines: Outlines): boolean {
  const naming = outlines.languages.getTestNaming(file.language) ?? {};
  const { prefixes, blockFrameworks = [], frameworkWords, lentKinds, areFunctions } = naming;
  if (prefixes && !hasTestFunction(outlines.definitionsOf?.(file.path) ?? [], naming))
    return importsAny(file.path, blockFrameworks, outlines) && !NAMED_AS_HELPER.test(file.path);
  if (frameworkWords && !usesFramework(file, frameworkWords, outlines)) return false;
  if (areFunctions && onlyImportsCode(file, outlines)) return false;
  return !(lentKinds && onlyLendsCases(file, lentKinds, outlines));
}

function hasTestFunction(
  definitions: readonly Definition[],
  { prefixes = [], setUpFunctions = [] }: TestNaming,
): boolean {
  const names = definitions
    .filter(({ kind }) => kind === "function" || kind === "method")
    .map(({ name }) => name);
  const isTestName = (name: string) =>
    !setUpFunctions.includes(name) && prefixes.some((prefix) => name.startsWith(prefix));
  return names.length === 0 || names.some(isTestName);
}

/** A class may also inherit all its tests. */
function usesFramework({ path }: TestFile, words: readonly string[], outlines: Outlines): boolean {
  if (!outlines.writtenImportsOf || mayTestByMembers(path, outlines)) return true;
  return (
    importsAny(path, words, outlines) || listTestCode(outlines.graph?.importsOf(path), outlines).length > 0
  );
}

function importsAny(path: string, words: readonly string[], { writtenImportsOf }: Outlines): boolean {
  const imports = words.length > 0 ? (writtenImportsOf?.(path) ?? []) : [];
  return imports.some(({ specifier }) => words.some((word) => specifier.toLowerCase().includes(word)));
}

/** Stricter than `holdsTests`, for a file whose name is as often a helper's. */
export function showsTests({ path, language }: TestFile, outlines: Outlines): boolean {
  const areMarked = outlines.languages.getTestNaming(language)?.frameworkWords !== undefined;
  return areMarked ? marksTests(path, outlines) : namesTests(path, outlines);
}

/** A class may inherit all its tests, so one that is named as a test counts, unless it is named as a base too. */
function namesTests(path: string, { definitionsOf }: Outlines): boolean {
  const isTestClass = (name: string) => /test/i.test(name) && !/Base|Mixin|^TestCase$/.test(name);
  const definitions = definitionsOf?.(path).filter(({ kind }) => kind !== "variable");
  if (!definitions) return true;
  return definitions.some(({ name, kind }) =>
    kind === "class" ? isTestClass(name) : name.startsWith("test"),
  );
}

function marksTests(path: string, outlines: Outlines): boolean {
  const { writtenImportsOf, graph } = outlines;
  if (!writtenImportsOf || mayTestByMembers(path, outlines)) return true;
  const mayBeBases = listTestCode(graph?.importsOf(path), outlines);
  const uses = (each: string, mark: RegExp) =>
    writtenImportsOf(each).some(({ specifier }) => mark.test(specifier));
  return uses(path, MARK_OF_TEST) || mayBeBases.some((base) => uses(base, TEST_ANNOTATION));
}

/** It is still empty, or a runner finds its methods by their names. */
function mayTestByMembers(path: string, { definitionsOf }: Outlines): boolean {
  const members = definitionsOf?.(path).filter(({ depth }) => depth > 0) ?? [];
  return members.length === 0 || members.some(({ name }) => name.startsWith("test"));
}

/** After its imports it has only definitions, with a blank line between them, so nothing in it runs by itself. */
function onlyLendsCases({ path, lines }: TestFile, kinds: readonly string[], outlines: Outlines): boolean {
  if (!lines || listTestCode(outlines.graph?.importersOf(path), outlines).length === 0) return false;
  const outermost = outlines.definitionsOf?.(path).filter(({ depth }) => depth === 0) ?? [];
  const firstLine = outermost[0]?.start_line ?? 0;
  const importLines = (outlines.writtenImportsOf?.(path) ?? []).map(({ line = 0 }) => line);
  const endOfImports = importLines.findLast((line) => line < firstLine) ?? firstLine;
  const hasGap = outermost.some(
    ({ start_line }, at) => start_line - (outermost[at - 1]?.end_line ?? endOfImports) > 2,
  );
  const linesLent = outermost
    .filter(({ kind }) => kinds.includes(kind))
    .reduce((sum, { start_line, end_line }) => sum + end_line - start_line + 1, 0);
  return !hasGap && linesLent >= lines * MIN_SHARE_LENT && outermost.at(-1)?.end_line === lines;
}

/** Such as a crate that is there to be compiled with other features. */
function onlyImportsCode({ path, lines = 0 }: TestFile, outlines: Outlines): boolean {
  if (lines > MAX_LINES_OF_IMPORTS || outlines.definitionsOf?.(path).length !== 0) return false;
  const endsWithImport = outlines
    .writtenImportsOf?.(path)
    .some(({ line, implicit }) => line === lines && !implicit);
  return (
    lines > 1 &&
    endsWithImport === true &&
    listTestCode(outlines.graph?.importsOf(path), outlines).length === 0
  );
}

function listTestCode(paths: readonly string[] = [], { file }: Outlines): string[] {
  return paths.filter((path) => file?.(path)?.role === "test");
}
