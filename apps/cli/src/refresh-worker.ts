// The process that a hook leaves to inspect a project. It is not a thread, so that the hook can end first.
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { withLock } from "@gromit/artifact";
import { isGromitError, messageOf } from "@gromit/errors";
import { hashOf } from "@gromit/fact/plain";
import { logFault, refreshInBackground } from "@gromit/hosts";
import { wireHook } from "./hook/wiring.js";

const LIMIT_MS = 30 * 60_000;

const [project = "", root = ""] = process.argv.slice(2);
const { memory, folder } = wireHook();
try {
  setPriority(constants.priority.PRIORITY_LOW);
  const signal = AbortSignal.timeout(LIMIT_MS);
  const work = () => refreshInBackground(root, { memory, folder, signal });
  // One job at a time for a cell. Another worktree's waits its turn, and a second for the same one gives up.
  const inTurn = () => withLock(join(folder, "jobs", project), work, { timeoutMs: LIMIT_MS, takeOver: true });
  await withLock(join(folder, "jobs", `${project}@${hashOf(root)}`), inTurn, { timeoutMs: 0 });
} catch (error) {
  if (!isGromitError(error, "LOCK_TIMEOUT"))
    logFault(folder, `Inspecting ${root} in the background failed: ${messageOf(error)}`);
}
