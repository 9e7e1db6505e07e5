import { compareText } from "@gromit/text/internal";
import type { FileSummary } from "../contract.js";
import type { Session } from "../derive/context.js";
import { imports } from "../derive/graph.js";
import { toSymbol } from "./find.js";
import { openTestFinder } from "./tests.js";

export async function show(session: Session, path: string): Promise<FileSummary> {
  const { snapshot } = session;
  const { language = "Other", lines = 0, role, skipped } = snapshot.file(path) ?? {};
  const graph = await session.run.get(imports);
  const { index, definitionsOf } = await session.analysis();
  return {
    path,
    language,
    lines,
    ...(skipped && { skipped }),
    ...(index.incomplete.includes(path) && { incomplete: true as const }),
    symbols: definitionsOf(path).map(toSymbol),
    imports: graph.importsOf(path).toSorted(compareText),
    imported_by: graph.importersOf(path),
    tests: (await openTestFinder(session))(path).flatMap((test) =>
      test.path === path && role === "test" ? [] : test.path,
    ),
  };
}
