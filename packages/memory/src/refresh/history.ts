import { isGromitError } from "@gromit/errors";
import type { Commit, Snapshot } from "@gromit/repo";
import type { Worktree } from "../worktree/worktree.js";

export interface Moment {
  readonly worktree: Worktree;
  readonly snapshot: Snapshot;
  readonly signal?: AbortSignal;
}

/** Raise this when redaction changes, since subjects are saved redacted. */
const HISTORY_VERSION = "v2";

export async function historyKey({ worktree, snapshot }: Moment): Promise<string> {
  return `${HISTORY_VERSION} ${snapshot.head} ${await worktree.repo.historyDepth()}`;
}

/** After a refresh: whether git failed to give the history. */
export async function isHistoryMissing(
  session: Moment & { history(): Promise<readonly Commit[]> },
): Promise<boolean> {
  if ((await session.history()).length > 0) return false;
  return session.worktree.load<{ key: string }>("history")?.key !== (await historyKey(session));
}

/** Reads only the commits that it hasn't seen. History that git can't give costs a warning. */
export async function refreshHistory(session: Moment): Promise<readonly Commit[]> {
  const { worktree, snapshot, signal } = session;
  const key = await historyKey(session);
  const saved = worktree.load<{ key: string; commits: Commit[] }>("history");
  if (saved?.key === key) return saved.commits;
  try {
    const commits = await worktree.repo.history(snapshot.head, {
      known: saved?.key.startsWith(`${HISTORY_VERSION} `) ? saved.commits : undefined,
      signal,
      warn: worktree.parts.warn,
    });
    worktree.save("history", { key, commits });
    return commits;
  } catch (error) {
    if (!isGromitError(error, "GIT_FAILED")) throw error;
    worktree.parts.warn({
      code: "HISTORY_UNREADABLE",
      message: `The history was left out: ${error.message}`,
    });
    return [];
  }
}
