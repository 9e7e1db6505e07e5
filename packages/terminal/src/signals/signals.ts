// Every write is atomic and a dead owner's lock is taken over, so a command may be ended at any moment.
// What a signal must still do is end the children, run the exit handlers and put the terminal back.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { Worker } from "node:worker_threads";
import { clearProgress } from "../progress.js";
import { createCleanUp, endChildren, resetTerminal, STAGE } from "./clean-up.js";

export const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;
type Signal = keyof typeof SIGNAL_EXIT_CODES;

const cleanUp = createCleanUp();
let hasWatchdog = false;
let isCatching = false;

/** Keeps the list of running children, whichever package starts them. */
export function trackChildren(): void {
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      const place = cleanUp.childIds.indexOf(0);
      if (place === -1) return;
      cleanUp.childIds[place] = child.pid ?? 0;
      child.once("exit", () => cleanUp.childIds.fill(0, place, place + 1));
    });
  });
}

/** Has a folder removed if SIGINT ends a busy process, which runs no exit handler. Returns a function that undoes that. */
export function trackTempFolder(folder: string): () => void {
  const bytes = Buffer.from(folder);
  const place = cleanUp.tempFolders.find((each) => each[0] === 0 && each.length >= bytes.length);
  // The first byte is written last and cleared first, so the watchdog never reads a part of a path.
  place?.fill(0).set(bytes.subarray(1), 1);
  if (place) Atomics.store(place, 0, bytes[0] ?? 0);
  return () => void (place && Atomics.store(place, 0, 0));
}

/** From here on, SIGINT goes to a thread that is never busy. */
export function startWatchdog(): void {
  if (hasWatchdog) return;
  hasWatchdog = true;
  new Worker(new URL("./watchdog-worker.js", import.meta.url), {
    workerData: cleanUp,
    execArgv: [],
    // The default reserves address space that a limit such as `ulimit -v` may not leave.
    resourceLimits: { codeRangeSizeMb: 4 },
  })
    .on("message", () => exitOnSignal("SIGINT"))
    // If the system has no thread to spare, SIGINT is handled as it was before this call.
    .on("error", () => {})
    .unref();
}

/** For a command that has more to undo than the system does when a signal ends it. */
export function catchSignals(): void {
  if (isCatching) return;
  isCatching = true;
  process.on("SIGHUP", exitOnSignal).on("SIGTERM", exitOnSignal);
  // The first listener takes the signal from the watchdog, so this one must come before both it and Ink's.
  if (!hasWatchdog) process.on("SIGINT", exitOnSignal);
  startWatchdog();
}

/** Has `text` written to the terminal however the process ends. Returns a function that writes it sooner. */
export function resetTerminalOnExit(text: string): () => void {
  catchSignals();
  cleanUp.terminalReset.set(Buffer.from(text));
  function reset(): void {
    process.off("exit", reset);
    resetTerminal(cleanUp);
  }
  process.on("exit", reset);
  return reset;
}

export function exitOnSignal(signal: Signal): never {
  Atomics.store(cleanUp.stage, 0, STAGE.exiting);
  Atomics.notify(cleanUp.stage, 0);
  clearProgress();
  endChildren(cleanUp);
  // An exit waits for file operations, and one on a named pipe or a lost network disk never ends.
  const isUsingFiles = process.getActiveResourcesInfo().some((name) => name.startsWith("FSReq"));
  if (isUsingFiles) process.on("exit", () => dieOfSignal(signal));
  process.exit(SIGNAL_EXIT_CODES[signal]);
}

function dieOfSignal(signal: Signal): void {
  // Removing the last listener brings back the system's default, in place of the watchdog too.
  process.on(signal, () => {}).removeAllListeners(signal);
  process.kill(process.pid, signal);
}
