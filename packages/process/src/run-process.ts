import { GromitError, getErrorMessage, hasErrno } from "@gromit/errors/internal";
import { createBounded } from "./bounded.js";
import type { RunProcess } from "./contract.js";
import { startGroup } from "./group.js";

const MAX_OUTPUT = 30_000;

export const runProcess: RunProcess = async (command, options) => {
  const { cwd, input, timeoutMs, maxOutput = MAX_OUTPUT, encoding = "utf8", signal } = options;
  signal?.throwIfAborted();
  const { child, program, ended, stop } = startGroup(command, options);
  const [stdout, output] = [createBounded(maxOutput), createBounded(maxOutput)];
  function addOutput(text: string): void {
    output.add(text);
    options.onOutput?.(text);
  }
  child.stdout.setEncoding(encoding).on("data", stdout.add).on("data", addOutput);
  child.stderr.setEncoding("utf8").on("data", addOutput);
  child.stdin.end(input);

  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = child.exitCode === null;
    stop();
  }, timeoutMs);
  signal?.addEventListener("abort", stop);
  try {
    const code = await ended.catch((cause) => {
      const problem = hasErrno(cause, "ENOENT")
        ? `it, or the folder ${cwd}, was not found`
        : getErrorMessage(cause);
      const remedy = "Install it, or give its whole path.";
      throw new GromitError("COMMAND_FAILED", `${program} can't be started: ${problem}.`, { remedy, cause });
    });
    signal?.throwIfAborted();
    return { code, timedOut, stdout: stdout.text(), output: output.text() };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
};
