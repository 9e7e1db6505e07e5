import {
  createLoadCheck,
  createTestCheck,
  createTestFinder,
  type PassedNames,
  type TestEvidence,
} from "@gromit/graph";
import { findSkipGuard, isRunnableTest, type SkipGuard } from "@gromit/proof";
import { listFilesIn, memoize } from "@gromit/text/internal";
import type { Session } from "../derive/context.js";
import { imports, testSubjects } from "../derive/graph.js";
import { companions } from "../derive/history.js";

/** What can be asked of a session's tests. */
export async function openTests({ run, snapshot, languages, analysis }: Session) {
  const { index, definitionsOf, importsOf, scopeOf } = await analysis();
  const evidence: TestEvidence = {
    file: snapshot.file,
    subjects: await run.get(testSubjects),
    graph: await run.get(imports),
    companions: await run.get(companions),
    definitionsOf,
    listFilesWithWord(word) {
      const paths = index.listFilesWithWord(word);
      // A word that isn't indexed, such as "it", may be in any file.
      return paths.length === snapshot.files.length && paths.length > 1 ? [] : paths;
    },
    writtenImportsOf: importsOf,
    passedNamesOf: (path) => (scopeOf(path) ?? {}) as PassedNames,
    listFolder: (folder) => listFilesIn(snapshot, folder),
    isRunnableTest,
    languages: languages.table,
  };
  return {
    testsFor: createTestFinder(evidence),
    isTest: createTestCheck(evidence),
    checkLoading: createLoadCheck(evidence),
  };
}

/** The line by which nearly all of a file's tests may skip themselves. */
export async function findGuardOfTest(session: Session, test: string): Promise<SkipGuard | undefined> {
  return (await session.once(openGuardFinder))(test);
}

async function openGuardFinder({ run, snapshot, readText }: Session) {
  const graph = await run.get(imports);
  const listHelpers = (test: string) =>
    graph.importsOf(test).filter((path) => snapshot.file(path)?.role === "test");
  return memoize((test: string) => findSkipGuard(test, { readText, listHelpers }));
}
