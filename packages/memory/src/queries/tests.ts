import { createTestFinder } from "@gromit/extract";
import { definitionsIn } from "../analysis/payload.js";
import type { Session } from "../refresh/session.js";

/** Gives a function from a file to the tests that cover it. */
export async function testFinderOf(session: Session): Promise<ReturnType<typeof createTestFinder>> {
  const index = await session.index();
  return createTestFinder(session.snapshot.files, await session.graph(), {
    commits: (await session.churn()).commits,
    definitionsOf: (path) => definitionsIn(index.payloadOf(path)),
  });
}
