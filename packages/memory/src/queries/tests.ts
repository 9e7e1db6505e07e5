import { type CoveringTest, createTestFinder } from "@gromit/graph";
import { isRunnableTest } from "@gromit/proof";
import type { Session } from "../derive/context.js";
import { imports, testSubjects } from "../derive/graph.js";
import { churn } from "../derive/history.js";

/** Gives a function from a file to the tests that cover it. */
export async function openTestFinder({
  run,
  snapshot,
  languages,
  analysis,
}: Session): Promise<(path: string) => CoveringTest[]> {
  return createTestFinder({
    file: snapshot.file,
    subjects: await run.get(testSubjects),
    graph: await run.get(imports),
    commits: (await run.get(churn)).commits,
    definitionsOf: (await analysis()).definitionsOf,
    isRunnableTest,
    languages: languages.table,
  });
}
