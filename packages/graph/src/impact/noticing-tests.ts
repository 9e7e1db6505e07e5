import type { Reach, Reached } from "@gromit/fact/contract";
import { commonFolder, indexBy } from "@gromit/text/internal";
import type { CoveringTest, TestNames } from "../contract.js";

/** A test that is named after a file, or is inside it. */
const CLOSE_TIE = 0.8;

interface Evidence {
  /** Those that the change is in. */
  readonly files: readonly string[];
  readonly reach: Reach;
  readonly paths: readonly string[];
  readonly languages: TestNames;
  findTests(path: string): CoveringTest[];
  isTest(path: string): boolean;
}

/** The tests that a change reaches, nearest first, and those that are named after what it is in or surely reaches. */
export function listNoticingTests(evidence: Evidence): string[] {
  const { files, reach, findTests, isTest } = evidence;
  const listClose = (path: string) =>
    findTests(path).flatMap((test) => (test.strength >= CLOSE_TIE ? [test.path] : []));
  const sure = reach.reached.filter(({ certainty }) => certainty === "resolved");
  const direct = sure.filter(({ depth }) => depth === 1).map(({ path }) => path);
  const tests = new Set([
    ...direct.filter(isTest),
    ...files.flatMap(listClose),
    ...listNamedAfter([...reach.definitions, ...sure], evidence),
    ...reach.reached.map(({ path }) => path).filter(isTest),
    // Rust keeps tests in the file that they test.
    ...sure.flatMap(({ path }) => listClose(path).filter((test) => test === path || direct.includes(path))),
  ]);
  return [
    ...(tests.size > 0 ? tests : new Set(files.flatMap((path) => findTests(path).map((test) => test.path)))),
  ];
}

/** A view's test mostly calls it by its address, and is tied to it only by a name such as `test_details.py`. */
function listNamedAfter(
  definitions: readonly Pick<Reached, "path" | "name">[],
  { paths, languages, isTest }: Evidence,
): string[] {
  const simplify = (name: string) => name.toLowerCase().replace(/[-_]/g, "");
  const testsBySubject = indexBy(paths, (path) =>
    [languages.findTestSubject(path) ?? []].flat().map(simplify),
  );
  return definitions.flatMap(({ path, name }) => {
    const namesakes = (testsBySubject.get(simplify(name ?? "")) ?? []).filter(isTest);
    const measure = (test: string) => commonFolder([path, test]).length;
    return namesakes.filter((test) => namesakes.every((other) => measure(other) <= measure(test)));
  });
}
