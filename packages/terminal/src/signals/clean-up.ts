import { spawnSync } from "node:child_process";
import { rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { isatty } from "node:tty";

const STDOUT = 1;
const STDERR = 2;
const MAX_CHILDREN = 1024;
const MAX_RESET_BYTES = 256;
const MAX_FOLDERS = 8;
const MAX_PATH_BYTES = 4096;
/** Time enough for git to remove its lock files. */
const CHILD_GRACE_MS = 200;
const TASKKILL_TIMEOUT_MS = 10_000;

/** How far the main thread has got with a signal. */
export const STAGE = { running: 0, exiting: 1 } as const;

/** What must be undone when a signal ends the process. It is shared memory, so either thread can do that. */
export interface CleanUp {
  /** One number, from `STAGE`. */
  readonly stage: Int32Array;
  /** The ids of the running children, with zeros for free places. */
  readonly childIds: Int32Array;
  /** What to write to the terminal to put its modes back, padded with zeros. */
  readonly terminalReset: Uint8Array;
  /** The paths of temporary folders, each padded with zeros. One that starts with a zero is a free place. */
  readonly tempFolders: readonly Uint8Array[];
}

export function createCleanUp(): CleanUp {
  return {
    stage: createSharedNumbers(1),
    childIds: createSharedNumbers(MAX_CHILDREN),
    terminalReset: createSharedBytes(MAX_RESET_BYTES),
    tempFolders: Array.from({ length: MAX_FOLDERS }, () => createSharedBytes(MAX_PATH_BYTES)),
  };
}

function createSharedBytes(count: number): Uint8Array {
  return new Uint8Array(new SharedArrayBuffer(count));
}

function createSharedNumbers(count: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));
}

/** Blocks this thread, so that the command does no more work meanwhile. */
export function blockThread(milliseconds: number): void {
  Atomics.wait(createSharedNumbers(1), 0, 0, milliseconds);
}

/** Asks every child to end, with all that it started, and then ends those that haven't. */
export function endChildren({ childIds }: CleanUp, platform = process.platform): void {
  const running = childIds.filter((id) => id !== 0);
  if (running.length === 0) return;
  if (platform === "win32") endWithTaskkill([...running]);
  else {
    for (const id of running) signalChild(id, "SIGTERM");
    blockThread(CHILD_GRACE_MS);
  }
  for (const id of running) signalChild(id, "SIGKILL");
  childIds.fill(0);
}

/** On Windows a signal ends only the child itself, and what that started could then no longer be found. */
function endWithTaskkill(ids: readonly number[]): void {
  const taskkill = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
  spawnSync(taskkill, [...ids.flatMap((id) => ["/pid", String(id)]), "/t", "/f"], {
    stdio: "ignore",
    windowsHide: true,
    timeout: TASKKILL_TIMEOUT_MS,
  });
}

function signalChild(id: number, signal: NodeJS.Signals): void {
  // A negative id stands for the process group that the child leads, if it leads one.
  for (const target of [-id, id]) {
    try {
      process.kill(target, signal);
      return;
    } catch {
      // There is no such group, or the child has ended.
    }
  }
}

export function resetTerminal({ terminalReset }: CleanUp): void {
  const bytes = terminalReset.filter((byte) => byte !== 0);
  terminalReset.fill(0);
  try {
    if (bytes.length > 0) writeSync(isatty(STDOUT) ? STDOUT : STDERR, bytes);
  } catch {
    // The terminal has been closed.
  }
}

export function removeTempFolders({ tempFolders }: CleanUp): void {
  for (const place of tempFolders) {
    if (Atomics.load(place, 0) === 0) continue;
    const path = Buffer.from(place.filter((byte) => byte !== 0)).toString();
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
      // The process must end all the same.
    }
  }
}
