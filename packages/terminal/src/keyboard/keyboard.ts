import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { exitOnSignal, resetTerminalOnExit } from "../signals/signals.js";
import type { Key } from "./key.js";
import type { FromKeyboard, ToKeyboard } from "./protocol.js";

const BRACKETED_PASTE = { on: "\u001b[?2004h", off: "\u001b[?2004l" };
const OWN_SCREEN = { on: "\u001b[?1049h\u001b[H", off: "\u001b[?1049l" };
const SHOW_CURSOR = "\u001b[?25h";

interface KeyboardOptions {
  /** The terminal. */
  readonly output: NodeJS.WriteStream;
  /** Draws on the alternate screen, which leaves the shell's as it was. */
  readonly hasOwnScreen?: boolean;
  readonly onKey: (key: Key) => void;
}

/**
 * Takes over the terminal while `use` runs, and puts its modes back however that or the process ends.
 * What was typed beforehand has gone to `onKey` by the time that `use` starts.
 */
export async function withKeyboard<T>(
  { output, hasOwnScreen, onKey }: KeyboardOptions,
  use: () => Promise<T>,
): Promise<T> {
  const modes = hasOwnScreen ? [BRACKETED_PASTE, OWN_SCREEN] : [BRACKETED_PASTE];
  const resetModes = resetTerminalOnExit(modes.map(({ off }) => off).join("") + SHOW_CURSOR);
  const leaveRawMode = enterRawMode();
  output.write(modes.map(({ on }) => on).join(""));
  try {
    const stopReading = await startReading(onKey);
    return await use().finally(stopReading);
  } finally {
    leaveRawMode();
    resetModes();
  }
}

function enterRawMode(): () => void {
  // Once the terminal has been closed, it has no mode to set.
  const ignoreError = () => {};
  function leave(): void {
    process.off("exit", leave);
    process.stdin.on("error", ignoreError).setRawMode(false).off("error", ignoreError);
  }
  process.on("exit", leave);
  process.stdin.setRawMode(true);
  return leave;
}

async function startReading(onKey: (key: Key) => void): Promise<() => Promise<void>> {
  const worker = new Worker(new URL("./keyboard-worker.js", import.meta.url), { execArgv: [] });
  const send = (message: ToKeyboard) => worker.postMessage(message);
  await new Promise<void>((resolve, reject) => {
    worker.on("error", reject).on("message", (message: FromKeyboard) => {
      if (message.type === "caught-up") return resolve();
      if (message.key.name === "ctrl-c") send("handled");
      onKey(message.key);
    });
  });

  const onHangUp = () => exitOnSignal("SIGHUP");
  worker.on("exit", onHangUp);
  return async () => {
    worker.off("exit", onHangUp).removeAllListeners("message");
    send("close");
    await once(worker, "exit");
  };
}
