import { readFileSync, writeSync } from "node:fs";
import { getErrorMessage } from "@gromit/errors/internal";
import { HOST_NAMES, logFault, runHook } from "@gromit/hosts/internal";
import { wireHook } from "./wiring.js";

/** Well inside the ten seconds that `setup` tells a host to wait. */
const DEADLINE_MS = 6000;

interface Listeners {
  /** Given the kind of event, once the hook has kept state in the workspace. */
  onAnswered?(kind: string): void;
}

/** Always prints JSON and exits with 0: to a host, another code may mean "block this tool". */
export async function hook(
  [name, ...flags]: readonly string[],
  { onAnswered }: Listeners = {},
): Promise<void> {
  let log = (_message: string) => {};
  function giveUp(error: unknown): void {
    log(`The ${name} hook failed: ${getErrorMessage(error)}`);
    finish("{}");
  }
  process.on("uncaughtException", giveUp);

  try {
    const { memory, folder } = wireHook();
    log = (message) => logFault(folder, message);
    const host = HOST_NAMES.find((each) => each === name);
    if (!host) {
      const problem = `"${name}" is not a host. Use ${HOST_NAMES.join(", ")}.`;
      process.stderr.write(`error: ${problem}\n`);
      return giveUp(problem);
    }
    // Setting up `process.stdin` would be a tenth of the hook's time.
    const input = readFileSync(0);
    setTimeout(giveUp, DEADLINE_MS, "It ran out of time.");
    let answeredKind: string | undefined;
    const output = await runHook(host, input, {
      memory,
      folder,
      env: process.env,
      brief: flags.includes("--brief"),
      attach: flags.includes("--attach"),
      onAnswer(kind) {
        answeredKind = kind;
      },
    });
    finish(output, () => answeredKind && onAnswered?.(answeredKind));
  } catch (error) {
    giveUp(error);
  }
}

/** Exits at once, since work that was given up on may still be running. */
function finish(output: string, afterPrinting?: () => void): void {
  try {
    writeSync(1, `${output}\n`);
    afterPrinting?.();
  } finally {
    process.exit(0);
  }
}
