import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { tempFolder, writeFiles } from "./folders.js";

const PRELOAD = `
import { writeFileSync } from "node:fs";
writeFileSync(new URL("pid", import.meta.url), String(process.pid));
process.on("SIGUSR2", () => {
  writeFileSync(new URL("stalled", import.meta.url), "");
  for (;;);
});`;

/** False for a process that has ended, even if nobody has collected its exit code. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    const isZombie =
      process.platform === "linux" && readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
    return !isZombie;
  } catch {
    return false;
  }
}

/** Lets a test put the main thread of a Node program into an endless loop, when it chooses. */
export function createStall([node = "node", ...args]: readonly string[]) {
  const folder = tempFolder();
  writeFiles(folder, { "preload.mjs": PRELOAD });
  const readPid = () => Number(readFileSync(join(folder, "pid"), "utf8"));
  return {
    /** The command line to start in place of the given one. */
    command: [node, "--import", join(folder, "preload.mjs"), ...args],
    signal: (name: NodeJS.Signals) => void process.kill(readPid(), name),
    async start(): Promise<void> {
      const pid = readPid();
      onTestFinished(() => void (isRunning(pid) && process.kill(pid, "SIGKILL")));
      process.kill(pid, "SIGUSR2");
      await vi.waitFor(() => readFileSync(join(folder, "stalled")), { timeout: 20_000 });
    },
  };
}
