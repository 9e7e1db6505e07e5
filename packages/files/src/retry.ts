import fs from "node:fs";
import { hasErrno } from "@gromit/errors/internal";

/** Windows gives these while a reader, an indexer or a virus scanner has the file open. Elsewhere, EACCES is for good. */
const BUSY = ["EPERM", "EBUSY", ...(process.platform === "win32" ? ["EACCES"] : [])];
const PATIENCE_MS = 2000;

export const isBusy = (error: unknown) => hasErrno(error, ...BUSY);

/** Repeats a file operation for as long as the file may only be in use, and then throws its error. It blocks meanwhile. */
export function retryWhileBusy<T>(operation: () => T, patienceMs = PATIENCE_MS): T {
  for (let waitedMs = 0; ; ) {
    try {
      return operation();
    } catch (error) {
      if (!isBusy(error) || waitedMs >= patienceMs) throw error;
    }
    const pauseMs = waitedMs + 1;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    waitedMs += pauseMs;
  }
}

export function renameWithRetry(from: string, to: string, patienceMs?: number): void {
  retryWhileBusy(() => fs.renameSync(from, to), patienceMs);
}
