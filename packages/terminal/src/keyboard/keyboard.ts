import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { ERASE_FRAME } from "../inline/escapes.js";
import { exitOnSignal, resetTerminalOnExit } from "../signals/signals.js";
import type { Key } from "./key.js";
import type { FromKeyboard, ToKeyboard } from "./protocol.js";

const BRACKETED_PASTE = { on: "\u001b[?2004h", off: "\u001b[?2004l" };
const OWN_SCREEN = { on: "\u001b[?1049h\u001b[H", off: "\u001b[?1049l" };
/** The first level of xterm's `modifyOtherKeys`, which tells Shift+Enter from Enter, and leaves Ctrl-C as it is. */
const MODIFIED_KEYS = { on: "\u001b[>4;1m", off: "\u001b[>4m" };
/** An `InlineScreen` leaves the cursor at the start of its frame, which mustn't stay under the shell's prompt. */
const INLINE_FRAME = { on: "", off: ERASE_FRAME };
const SHOW_CURSOR = "\u001b[?25h";

interface KeyboardOptions {
  /** The terminal. */
  readonly output: NodeJS.WriteStream;
  /** Draws on the alternate screen, which leaves the shell's as it was. */
  readonly hasOwnScreen?: boolean;
  /** Draws with an `InlineScreen`, and takes text of several lines. */
  readonly isInline?: boolean;
  readonly onKey: (key: Key) => void;
}

/**
 * Takes over the terminal while `use` runs, and puts its modes back however that or the process ends.
 * What was typed beforehand has gone to `onKey` by the time that `use` starts.
 */
export async function withKeyboard<T>(
  { output, hasOwnScreen, isInline, onKey }: KeyboardOptions,
  use: () => Promise<T>,
): Promise<T> {
  const modes = [BRACKETED_PASTE];
  if (hasOwnScreen) modes.push(OWN_SCREEN);
  if (isInline) modes.push(MODIFIED_KEYS, INLINE_FRAME);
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
