import fs from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GromitError, hasErrno, isAbsent } from "@gromit/errors/internal";
import { retryWhileBusy } from "@gromit/files/internal/retry";
import { unwritable } from "../unwritable.js";
import { isOwnerAlive, isOwnerStalled, newOwnerName } from "./owner.js";

const HEARTBEAT_MS = 1000;

export interface LockOptions {
  /** How long to wait for it. Defaults to a minute. */
  readonly timeoutMs?: number;
  /**
   * Take it from an owner that is suspended or silent, or has outlasted the timeout, and never reject for that.
   * The owner may go on later, so this is only for work whose results can be made again.
   */
  readonly takeOver?: boolean;
  readonly signal?: AbortSignal;
}

/**
 * Runs `work` while holding the lock at `path`. Not re-entrant.
 *
 * The lock is a folder holding one file, named after its owner. Taking over from a dead owner
 * removes that very name, so two processes that both try can't remove a living owner's lock.
 */
export async function withLock<T>(
  path: string,
  work: () => Promise<T>,
  { timeoutMs = 60_000, takeOver = false, signal }: LockOptions = {},
): Promise<T> {
  const owner = newOwnerName();
  const deadline = Date.now() + timeoutMs;
  const isLate = () => Date.now() > deadline;
  const mayKeepLock = (ownerFile: string) =>
    isOwnerAlive(ownerFile) && !(takeOver && (isLate() || isOwnerStalled(ownerFile)));
  for (let attempt = 1; !tryAcquire(path, owner, mayKeepLock); attempt++) {
    if (isLate() && !takeOver) {
      throw new GromitError("LOCK_TIMEOUT", `Another process has held ${path} for too long.`, {
        remedy:
          "Wait for it to finish, or resume it if it is suspended. If no Gromit is running, delete that folder.",
      });
    }
    await sleep(Math.random() * Math.min(attempt * 4, 60), undefined, { signal });
  }

  const beat = () => fs.utimes(join(path, owner), new Date(), new Date(), () => {});
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    vacate(path, [owner]);
  }
}

function tryAcquire(path: string, owner: string, mayKeepLock: (ownerFile: string) => boolean): boolean {
  const draft = `${path}.${owner}`;
  try {
    // On Windows, a folder or file that another process is removing can't be looked at.
    const owners = retryWhileBusy(() => readOwners(path));
    if (owners?.some((name) => retryWhileBusy(() => mayKeepLock(join(path, name))))) return false;
    if (owners) vacate(path, owners);
    // In two steps, since a recursive one reports a read-only disk as a missing folder.
    fs.mkdirSync(dirname(draft), { recursive: true });
    if (!fs.existsSync(draft)) fs.mkdirSync(draft);
    fs.writeFileSync(join(draft, owner), "");
  } catch (error) {
    throw unwritable(path, error);
  }
  try {
    fs.renameSync(draft, path);
    return true;
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    // Windows reports a taken name as EPERM.
    if (hasErrno(error, "ENOTEMPTY", "EEXIST", "EPERM")) return false;
    throw unwritable(path, error);
  }
}

function readOwners(path: string): string[] | undefined {
  try {
    return fs.readdirSync(path);
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}

function vacate(path: string, owners: readonly string[]): void {
  for (const owner of owners) retryWhileBusy(() => fs.rmSync(join(path, owner), { force: true }));
  try {
    retryWhileBusy(() => fs.rmdirSync(path));
  } catch (error) {
    // Someone else has taken it, or cleared it, in the meantime.
    if (!hasErrno(error, "ENOTEMPTY", "EEXIST", "ENOENT")) throw error;
  }
}
