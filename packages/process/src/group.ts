import { spawn } from "node:child_process";
import type { ProcessOptions } from "./contract.js";
import { endTree } from "./end-tree.js";

/** How long a program has to tidy up, and a stray one to let go of the pipes. */
const GRACE_MS = 500;

/** What ends each running program. */
const running = new Set<(signal: NodeJS.Signals) => void>();
const endAll = () => {
  for (const end of running) end("SIGKILL");
};

/** Starts a program in a process group of its own, which ends with it. `ended` rejects if it can't start. */
export function startGroup(
  command: string | readonly string[],
  { cwd, env }: Pick<ProcessOptions, "cwd" | "env">,
  platform = process.platform,
) {
  const [program = "", ...args] = [command].flat();
  const child = spawn(program, args, {
    cwd,
    env,
    shell: typeof command === "string",
    detached: platform !== "win32",
  });
  const end = (signal: NodeJS.Signals) => endTree(child, signal, { platform, env });
  if (running.add(end).size === 1) process.on("exit", endAll);
  child.stdin.on("error", () => {});

  const timers: NodeJS.Timeout[] = [];
  const afterGrace = (act: () => void) => timers.push(setTimeout(act, GRACE_MS));
  const ended = new Promise<number | null>((resolve, reject) => {
    child.on("error", reject).on("close", resolve);
    child.on("exit", (code) => {
      end("SIGKILL");
      afterGrace(() => resolve(code));
    });
  }).finally(() => {
    for (const timer of timers) clearTimeout(timer);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    if (running.delete(end) && running.size === 0) process.off("exit", endAll);
  });

  function stop(): void {
    if (!running.has(end)) return;
    end("SIGTERM");
    afterGrace(() => end("SIGKILL"));
  }
  return { child, program, ended, stop };
}
