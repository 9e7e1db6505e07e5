import { basename } from "node:path";
import { Worker } from "node:worker_threads";
import { isGromitError, messageOf } from "@gromit/errors";
import type { RepoReader } from "@gromit/extract";
import type { FromWorker, Outcome, ReadReply, Request } from "./protocol.js";

const MAX_HEAP_MB = 1024;

export class PluginTimeout extends Error {}

/** Adds the line of the plugin's file that an error came through, since its author is shown no stack. */
function withPlace(error: unknown, path: string): unknown {
  if (!(error instanceof Error)) return error;
  const line = /^\d+/.exec(error.stack?.split(`${basename(path)}:`)[1] ?? "")?.[0];
  if (line) error.message += ` (${basename(path)}:${line})`;
  return error;
}

/** Runs a plugin on a thread of its own, which is ended however the plugin behaves. */
export function runInWorker(
  request: Omit<Request, "files">,
  { repo, seconds, signal }: { repo?: RepoReader; seconds: number; signal?: AbortSignal },
): Promise<Outcome> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL("./plugin-worker.js", import.meta.url), {
    workerData: { ...request, files: repo?.files } satisfies Request,
    execArgv: [],
    // What it prints must not get into a packet or a protocol.
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  worker.stdout.resume();
  worker.stderr.resume();
  const over = new AbortController();

  return new Promise<Outcome>((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new PluginTimeout(`it didn't finish in ${seconds} s`)),
      seconds * 1000,
    );
    over.signal.addEventListener("abort", () => clearTimeout(timer));
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });

    async function answer(id: number, path: string): Promise<void> {
      try {
        worker.postMessage({ id, text: await repo?.readText(path) } satisfies ReadReply);
      } catch (error) {
        // Not the plugin's fault, and not for it to swallow.
        if (isGromitError(error, "REPO_CHANGED")) reject(error);
        else worker.postMessage({ id, error: messageOf(error) } satisfies ReadReply);
      }
    }

    worker.on("message", (message: FromWorker) => {
      if (message?.type === "read") void answer(message.id, message.path);
      if (message?.type === "done") resolve(message.outcome);
    });
    worker.on("error", (error) => reject(withPlace(error, request.path)));
    worker.on("exit", (code) => reject(new Error(`it exited with code ${code} before it had finished`)));
  }).finally(() => {
    over.abort();
    // Not awaited: a thread stuck in native code ends only when that returns.
    worker.unref();
    void worker.terminate();
  });
}
