import { type ChildProcess, spawnSync } from "node:child_process";
import { join } from "node:path";
import type { ProcessOptions } from "./contract.js";

const TASKKILL_TIMEOUT_MS = 10_000;

export interface System {
  readonly platform: NodeJS.Platform;
  readonly env: ProcessOptions["env"];
}

/** Ends a program and all that it started. It is synchronous, so that an exit handler can call it. */
export function endTree(child: ChildProcess, signal: NodeJS.Signals, { platform, env }: System): void {
  if (!child.pid) return;
  try {
    if (platform === "win32") endWithTaskkill(child, env);
    else process.kill(-child.pid, signal);
  } catch {
    // Nothing of it is left.
  }
}

/** Windows has no groups to signal, and no way to ask a console program to end. */
function endWithTaskkill(child: ChildProcess, env: System["env"]): void {
  // Its id may be another program's by now.
  if (child.exitCode !== null || child.signalCode !== null) return;
  // By its whole path, since Windows looks in the working folder first.
  const taskkill = join(env.SystemRoot ?? env.SYSTEMROOT ?? "C:\\Windows", "System32", "taskkill.exe");
  const { status } = spawnSync(taskkill, ["/pid", String(child.pid), "/t", "/f"], {
    stdio: "ignore",
    windowsHide: true,
    timeout: TASKKILL_TIMEOUT_MS,
  });
  if (status !== 0) child.kill("SIGKILL");
}
