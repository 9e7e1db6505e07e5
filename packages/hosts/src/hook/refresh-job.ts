import { join } from "node:path";
import { getErrorMessage, isGromitError } from "@gromit/errors/internal";
import { shortHash } from "@gromit/fact/internal/plain";
import type { AttachedProject, RefreshJobOptions } from "../contract.js";
import { logFault } from "../state/log.js";
import { refreshInBackground } from "./guide.js";

const TIME_LIMIT_MS = 30 * 60_000;

/**
 * Inspects a project for the sessions that wait for its guide, and logs a failure.
 * A cell has one job at a time: another worktree's waits its turn, and a second for the same one gives up.
 */
export async function runRefreshJob(
  { name, root }: Pick<AttachedProject, "name" | "root">,
  { memory, folder, withLock }: RefreshJobOptions,
): Promise<void> {
  const cellLock = join(folder, "jobs", name);
  const worktreeLock = join(folder, "jobs", `${name}@${shortHash(root)}`);
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const refresh = () => refreshInBackground(root, { memory, folder, signal });
  const refreshInTurn = () => withLock(cellLock, refresh, { timeoutMs: TIME_LIMIT_MS, takeOver: true });
  try {
    await withLock(worktreeLock, refreshInTurn, { timeoutMs: 0 });
  } catch (error) {
    if (isGromitError(error, "LOCK_TIMEOUT")) return;
    logFault(folder, `Inspecting ${root} in the background failed: ${getErrorMessage(error)}`);
  }
}
