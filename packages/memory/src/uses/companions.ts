import type { WorkUnderWay } from "@gromit/contextpkt";
import { describeEdits, type SearchIndex } from "@gromit/search/internal";
import type { Session } from "../derive/context.js";

/** The files that some work is likeliest to need next, best first. */
export async function findCompanions(
  session: Session,
  work: WorkUnderWay,
): ReturnType<SearchIndex["rankCompanions"]> {
  if (work.files.length === 0) return [];
  const { index } = await session.analysis();
  return index.rankCompanions(
    await describeEdits(work, { file: session.snapshot.file, readText: session.readText }),
  );
}
