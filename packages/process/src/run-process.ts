import { type ChildProcess, spawn } from "node:child_process";
import { GromitError, hasErrno } from "@gromit/errors";
import { createBounded } from "./bounded.js";
import type { RunProcess } from "./contract.js";

const MAX_OUTPUT = 30_000;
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

export const runProcess: RunProcess = async (
  command,
  { cwd, env, input, timeoutMs, maxOutput = MAX_OUTPUT, signal },
) => {
  signal?.throwIfAborted();
  const [program = "", ...args] = [command].flat();
  const child = spawn(program, args, { cwd, env, shell: typeof command === "string", detached: HAS_GROUPS });
  if (running.add(child).size === 1) process.on("exit", endAll);

  const [stdout, output] = [createBounded(maxOutput), createBounded(maxOutput)];
  child.stdout.setEncoding("utf8").on("data", stdout.add).on("data", output.add);
  child.stderr.setEncoding("utf8").on("data", output.add);
  child.stdin.on("error", () => {}).end(input);

  let timedOut = false;
  const timers: NodeJS.Timeout[] = [];
  const after = (ms: number, act: () => void) => timers.push(setTimeout(act, ms));
  function stop(): void {
    end(child, "SIGTERM");
    after(GRACE_MS, () => end(child, "SIGKILL"));
  }
  after(timeoutMs, () => {
    timedOut = child.exitCode === null;
    stop();
  });
  signal?.addEventListener("abort", stop);

  try {
    const code = await new Promise<number | null>((resolve, reject) => {
      child.on("error", reject).on("close", resolve);
      child.on("exit", (status) => {
        end(child, "SIGKILL");
        after(GRACE_MS, () => resolve(status));
      });
    }).catch((cause) => {
      const problem = hasErrno(cause, "ENOENT")
        ? `${program} or the folder ${cwd} was not found`
        : cause.message;
      throw new GromitError("COMMAND_FAILED", `${program} can't be started: ${problem}.`, {
        remedy: "Install it, or give its whole path.",
        cause,
      });
    });
    signal?.throwIfAborted();
    return { code, timedOut, stdout: stdout.text(), output: output.text() };
  } finally {
    for (const timer of timers) clearTimeout(timer);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    signal?.removeEventListener("abort", stop);
    if (running.delete(child) && running.size === 0) process.off("exit", endAll);
  }
};
