import { compareText } from "@gromit/text";
import { definitionsIn } from "../analysis/payload.js";
import type { FileSummary } from "../contract.js";
import type { Session } from "../refresh/session.js";
import { toSymbol } from "./find.js";
import { testFinderOf } from "./tests.js";

export async function show(session: Session, path: string): Promise<FileSummary> {
  const { snapshot } = session;
  const { language = "Other", lines = 0, role, skipped } = snapshot.file(path) ?? {};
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
    tests: (await testFinderOf(session))(path).flatMap((test) =>
      test.path === path && role === "test" ? [] : test.path,
    ),
  };
}
