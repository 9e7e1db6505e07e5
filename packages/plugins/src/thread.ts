import { basename } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { getErrorMessage, isGromitError } from "@gromit/errors/internal";
import { printable } from "@gromit/text/internal";
import type { Answer, PluginDescription, PluginSource, PluginThread, ThreadOptions } from "./contract.js";
import { DESCRIBE, type FromThread, type Reply, type ThreadData } from "./protocol.js";

export const DEFAULT_SECONDS = 20;
const MAX_HEAP_MB = 1024;

export class PluginTimeout extends Error {}

interface PendingCall {
  readonly answer?: Answer;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Whether an error is the query's own, and so neither the plugin's fault nor for it to swallow. */
export function isInterruption(error: unknown, signal?: AbortSignal): boolean {
  return signal?.aborted === true || isGromitError(error, "REPO_CHANGED", "CACHE_DAMAGED");
}

/** Runs a plugin on a thread of its own, which `close` ends however the plugin behaves. */
export function openPluginThread(
  source: PluginSource,
  { worker, seconds, signal }: ThreadOptions,
): PluginThread {
  let thread: ReturnType<typeof startThread> | undefined;
  let pending: PendingCall | undefined;
  let whyEnded: string | undefined;
  let lastCall: Promise<unknown> = Promise.resolve();

  function end(error: unknown): void {
    whyEnded ??= getErrorMessage(error);
    pending?.reject(error);
    thread?.stop();
  }

  async function answerQuestion(question: unknown): Promise<void> {
    try {
      if (!pending?.answer) throw new Error("The repository can be asked only during a call.");
      thread?.reply({ value: await pending.answer(question) });
    } catch (error) {
      if (isInterruption(error, signal)) end(error);
      else thread?.reply({ error: getErrorMessage(error) });
    }
  }

  function receive(message: FromThread | undefined): void {
    if (message?.type === "question") void answerQuestion(message.question);
    // Its author needs to see it, and on stdout it would get into a packet or a protocol.
    if (message?.type === "output") process.stderr.write(printable(message.text));
    if (message?.type === "result") pending?.resolve(message.json && JSON.parse(message.json));
    if (message?.type === "failure")
      pending?.reject(addPlace(Object.assign(new Error(), message.failure), source.path));
  }

  async function send(request: unknown, answer?: Answer): Promise<unknown> {
    signal?.throwIfAborted();
    if (whyEnded !== undefined) throw new Error(whyEnded);
    thread ??= startThread(worker, source, { onMessage: receive, onEnd: end });
    const timer = setTimeout(
      () => end(new PluginTimeout(`it didn't finish in ${seconds} s`)),
      seconds * 1000,
    );
    const abort = () => end(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        pending = { answer, resolve, reject };
        thread?.request(request);
      });
    } finally {
      pending = undefined;
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  return {
    call(request, answer) {
      const result = lastCall.then(() => send(request, answer));
      lastCall = result.catch(() => {});
      return result;
    },
    close: () => end(new Error("its thread has been closed")),
  };
}

/** One call, on a thread that is ended afterwards. */
export function callOnce(
  source: PluginSource,
  options: ThreadOptions,
  request: unknown,
  answer?: Answer,
): Promise<unknown> {
  const thread = openPluginThread(source, options);
  return thread.call(request, answer).finally(thread.close);
}

/** Loads a plugin, which checks it, and gives what it says of itself. */
export async function describePlugin(
  source: PluginSource,
  options: ThreadOptions,
): Promise<PluginDescription> {
  return (await callOnce(source, options, DESCRIBE)) as PluginDescription;
}

/** Changes with the plugin's code, whether or not its author says so, and with a time limit that it may have met. */
export function describeVersion(
  { version }: PluginDescription,
  { hash }: PluginSource,
  seconds: number,
): string {
  return `${version}+${hash.slice(0, 8)}${seconds === DEFAULT_SECONDS ? "" : `.${seconds}`}`;
}

function startThread(
  module: URL,
  source: PluginSource,
  { onMessage, onEnd }: { onMessage(message: FromThread | undefined): void; onEnd(error: unknown): void },
) {
  const { port1: toThread, port2: answers } = new MessageChannel();
  const isAnswered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = new Worker(module, {
    workerData: { ...source, answers, isAnswered } satisfies ThreadData,
    transferList: [answers],
    execArgv: [],
    // What it prints comes as messages. Nothing else may get through.
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  worker.stdout.resume();
  worker.stderr.resume();
  worker.on("message", onMessage);
  worker.on("error", (error) => onEnd(addPlace(error, source.path)));
  worker.on("exit", (code) => onEnd(new Error(`it exited with code ${code} before it had finished`)));

  return {
    request: (request: unknown) => worker.postMessage(request),
    reply(reply: Reply): void {
      toThread.postMessage(reply);
      Atomics.store(isAnswered, 0, 1);
      Atomics.notify(isAnswered, 0);
    },
    stop(): void {
      // Not awaited: a thread stuck in native code ends only when that returns.
      worker.unref();
      void worker.terminate();
    },
  };
}

/** Adds the line of the plugin's file that an error came through, since its author is shown no stack. */
function addPlace(error: unknown, path: string): unknown {
  if (!(error instanceof Error)) return error;
  const line = /^\d+/.exec(error.stack?.split(`${basename(path)}:`)[1] ?? "")?.[0];
  if (line) error.message += ` (${basename(path)}:${line})`;
  return error;
}
