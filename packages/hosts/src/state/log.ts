import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { renameWithRetry } from "@gromit/files/internal/retry";
import { abbreviate } from "@gromit/text/internal";
import type { HookFault } from "../contract.js";

const LOG = "faults.log";
const MAX_BYTES = 64 * 1024;
const RECENT_MS = 7 * 24 * 60 * 60 * 1000;

/** Never throws, since a hook has nowhere else to turn. */
export function logFault(folder: string, message: string): void {
  const file = join(folder, LOG);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (existsSync(file) && statSync(file).size > MAX_BYTES) renameWithRetry(file, `${file}.old`);
    appendFileSync(file, `${new Date().toISOString()} ${abbreviate(message, 500)}\n`);
  } catch {
    // `doctor` finds out for itself that the workspace can't be written.
  }
}

/** Those of the last week, newest first, each once. */
export function recentFaults(folder: string): HookFault[] {
  const files = [`${LOG}.old`, LOG].map((name) => join(folder, name)).filter((file) => existsSync(file));
  const faults = files
    .flatMap((file) => [...readFileSync(file, "utf8").matchAll(/^(\S+) (.+)$/gm)])
    .map(([, time = "", message = ""]) => ({ time, message }))
    .filter(({ time }) => Date.now() - Date.parse(time) < RECENT_MS);
  return [...new Map(faults.map((fault) => [fault.message, fault])).values()].sort(
    (left, right) => Date.parse(right.time) - Date.parse(left.time),
  );
}
