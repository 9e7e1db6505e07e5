import { createTestFinder } from "@gromit/extract";
import { compareText } from "@gromit/text";
import { definitionsIn } from "../analysis/payload.js";
import type { FileSummary } from "../contract.js";
import type { Session } from "../refresh/session.js";
import { toSymbol } from "./find.js";

export async function show(session: Session, path: string): Promise<FileSummary> {
  const { snapshot } = session;
  const { language = "Other", lines = 0, skipped } = snapshot.file(path) ?? {};
  const graph = await session.graph();
  return {
    path,
    language,
    lines,
    ...(skipped && { skipped }),
    symbols: definitionsIn((await session.index()).payloadOf(path)).map(toSymbol),
    imports: graph
      .importsOf(path)
      .map((edge) => edge.path)
      .sort(compareText),
    imported_by: graph.importersOf(path),
    tests: createTestFinder(
      snapshot.files,
      graph,
    )(path).flatMap((test) => (test.path === path ? [] : test.path)),
  };
}
