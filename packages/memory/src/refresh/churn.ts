import { meaningfulCommits } from "@gromit/extract/history";
import type { Commit } from "@gromit/repo";
import { refreshHistory } from "./history.js";
import type { Session } from "./session.js";

/** The commits that say something about the files they touch: no sweep, and none that the repository tells blame to ignore. */
export async function churnCommits(session: Session): Promise<Commit[]> {
  const ignored = (await session.snapshot.readText(".git-blame-ignore-revs"))?.match(/^[0-9a-f]{40,64}\b/gm);
  return meaningfulCommits(await refreshHistory(session), new Set(ignored));
}
