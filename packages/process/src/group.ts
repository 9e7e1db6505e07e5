import { type ChildProcess, spawn } from "node:child_process";
import type { ProcessOptions } from "./contract.js";

/** How long a program has to tidy up, and a stray one to let go of the pipes. */
const GRACE_MS = 500;
const HAS_GROUPS = process.platform !== "win32";

const running = new Set<ChildProcess>();
const endAll = () => {
  for (const child of running) end(child, "SIGKILL");
};

function end(child: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, signal);
    else child.kill(signal);
  } catch {
    // Nothing of it is left.
  }
}

/** Starts a program in a process group of its own, which ends with it. `ended` rejects if it can't start. */
export function startGroup(
  command: string | readonly string[],
  { cwd, env }: Pick<ProcessOptions, "cwd" | "env">,
) {
  const [program = "", ...args] = [command].flat();
  const child = spawn(program, args, { cwd, env, shell: typeof command === "string", detached: HAS_GROUPS });
  if (running.add(child).size === 1) process.on("exit", endAll);
  child.stdin.on("error", () => {});

  const timers: NodeJS.Timeout[] = [];
  const afterGrace = (act: () => void) => timers.push(setTimeout(act, GRACE_MS));
  const ended = new Promise<number | null>((resolve, reject) => {
    child.on("error", reject).on("close", resolve);
    child.on("exit", (code) => {
      end(child, "SIGKILL");
      afterGrace(() => resolve(code));
    });
  }).finally(() => {
    for (const timer of timers) clearTimeout(timer);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    if (running.delete(child) && running.size === 0) process.off("exit", endAll);
  });

  function stop(): void {
    if (!running.has(child)) return;
    end(child, "SIGTERM");
    afterGrace(() => end(child, "SIGKILL"));
  }
  return { child, program, ended, stop };
}
