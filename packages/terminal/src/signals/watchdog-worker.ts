// Receives SIGINT while the main thread is busy, when no `process.on` handler can run.
// A worker gets no signal events, but `breakOnSigint` stops its script on that signal.
import { createContext, runInContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";
import {
  blockThread,
  type CleanUp,
  endChildren,
  removeTempFolders,
  resetTerminal,
  STAGE,
} from "./clean-up.js";

/** How long the main thread has to begin its exit, and then to finish it. */
const PATIENCE_MS = { toBegin: 500, toFinish: 5000 };
/** One Ctrl-C arrives several times, since launchers such as npm pass on their own copy. */
const MAX_SIGNALS = 8;

const cleanUp: CleanUp = workerData;
const context = createContext({});
let interruptedAt: number | undefined;

/**
 * Each signal stops the innermost script. The scripts around it keep the next signal from ending the
 * process before its children.
 */
function waitForInterrupt(depth: number): void {
  context.run = () => (depth > 1 ? waitForInterrupt(depth - 1) : blockThread(Number.POSITIVE_INFINITY));
  try {
    runInContext("run()", context, { breakOnSigint: true });
  } catch {
    interruptedAt ??= Date.now();
    handleInterrupt(interruptedAt);
  }
}

/**
 * Returns only if the main thread fails to exit. A further signal may stop it anywhere and start it again,
 * so it uses nothing that Node loads on first use, such as `performance`, which would stay half loaded.
 */
function handleInterrupt(startedAt: number): void {
  const timeLeft = (patience: number) => startedAt + patience - Date.now();
  parentPort?.postMessage("interrupted");
  Atomics.wait(cleanUp.stage, 0, STAGE.running, timeLeft(PATIENCE_MS.toBegin));
  Atomics.wait(cleanUp.stage, 0, STAGE.exiting, timeLeft(PATIENCE_MS.toFinish));
  endChildren(cleanUp);
  resetTerminal(cleanUp);
  removeTempFolders(cleanUp);
}

waitForInterrupt(MAX_SIGNALS);
// With no script left, Node's own handler is back. It leaves raw mode, and dies of the signal.
process.kill(process.pid, "SIGINT");
