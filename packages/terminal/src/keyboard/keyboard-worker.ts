// In raw mode Ctrl-C is a byte, and not a signal. So it is read here, where a busy main thread can't miss it.
import { ReadStream } from "node:tty";
import { parentPort } from "node:worker_threads";
import { KeyDecoder } from "./key-decoder.js";
import type { FromKeyboard, ToKeyboard } from "./protocol.js";

/** Longer than the gap between two reads of one paste, and shorter than that between two keys. */
const PAUSE_MS = 50;
/** How long the main thread has to handle a Ctrl-C before that becomes a signal. */
const PATIENCE_MS = 1000;

const send = (message: FromKeyboard) => parentPort?.postMessage(message);
let interruptTimer: NodeJS.Timeout | undefined;
let hasCaughtUp = false;

const decoder = new KeyDecoder((key) => {
  if (key.name === "ctrl-c")
    interruptTimer ??= setTimeout(() => process.kill(process.pid, "SIGINT"), PATIENCE_MS);
  // Until raw mode was on, the terminal turned each Enter into the line feed that Ctrl+J sends.
  const isEarlyEnter = key.name === "enter" && !hasCaughtUp;
  send({ type: "key", key: isEarlyEnter ? { name: "enter" } : key });
});

const input = new ReadStream(0).setRawMode(true);
let readCount = 0;

// If this thread was kept waiting, input may be too. It is read between a timer and an immediate.
const pauseTimer = setTimeout(() => setImmediate(pauseUnlessRead, readCount), PAUSE_MS);

function pauseUnlessRead(earlierReadCount: number): void {
  if (readCount !== earlierReadCount) return;
  decoder.pause();
  if (!hasCaughtUp) send({ type: "caught-up" });
  hasCaughtUp = true;
}

function close(): void {
  clearTimeout(pauseTimer);
  clearTimeout(interruptTimer);
  input.destroy();
  parentPort?.close();
}

input.on("end", close).on("error", close);
input.on("data", (bytes: Buffer) => {
  readCount++;
  decoder.write(bytes);
  pauseTimer.refresh();
});
parentPort?.on("message", (message: ToKeyboard) => {
  clearTimeout(interruptTimer);
  interruptTimer = undefined;
  if (message === "close") close();
});
