import { availableParallelism } from "node:os";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { getErrorMessage } from "@gromit/errors/internal";
import type { Snapshot } from "@gromit/repo";
import { compareText, listSome } from "@gromit/text/internal";
import type { Parts } from "../parts.js";
import { type Analysed, analyzeBatch, type Batch } from "./analyze.js";
import { countTakenJobs, divideJobs, type Job, startAtQueue, sumSizes } from "./job-queues.js";
import type { Languages } from "./languages.js";
import type { Workers } from "./workers.js";

/** A worker takes about as long to start as this much takes to analyse. */
const BYTES_PER_WORKER = 1024 * 1024;
const MAX_WORKERS = 7;
/** How long this thread works before it lets signals, timers and progress through. */
const YIELD_INTERVAL_MS = 50;

interface PoolOptions {
  readonly parts: Parts;
  readonly languages: Languages;
  readonly workers: Workers;
  readonly snapshot: Snapshot;
  readonly signal?: AbortSignal;
}

/** Analyses files on this thread and on workers. What a worker can't do, or fails to, is done here. */
export async function analyzeFiles(
  jobs: readonly Job[],
  { parts, languages, workers, snapshot, signal }: PoolOptions,
): Promise<Pick<Analysed, "segments" | "outlines">> {
  const shareable = jobs.filter(({ path }) => !languages.isAdded(path));
  const worthwhile = Math.floor(sumSizes(shareable) / BYTES_PER_WORKER);
  const count = parts.mayUseWorkers ? Math.min(worthwhile, availableParallelism() - 1, MAX_WORKERS) : 0;
  const queues = divideJobs(shareable, count + 1);

  let lastYield = Date.now();
  async function read({ path }: Job): Promise<string | undefined> {
    if (Date.now() - lastYield > YIELD_INTERVAL_MS) {
      parts.onProgress?.({
        done: Math.max(0, countTakenJobs(queues) - 1),
        total: jobs.length,
      });
      await yieldToEventLoop(undefined, { signal });
      lastYield = Date.now();
    }
    return snapshot.readText(path);
  }

  const running = Array.from({ length: count }, (_, at) =>
    analyzeOnWorker(workers.take(), { queues: startAtQueue(queues, at + 1) }, parts),
  );
  try {
    const outliner = {
      outline: (path: string, text: string) => languages.pickOutliner(path).outline(path, text),
    };
    const results = await Promise.all([
      analyzeBatch({ queues }, { outliner, read }),
      ...running.map(({ result }) => result),
    ]);
    const [own] = results;
    const done = new Set(results.flatMap(({ keys }) => keys));
    const failedHere = new Set(own.failures.map(({ path }) => path));
    const left = jobs.filter(({ key, path }) => !done.has(key) && !failedHere.has(path));
    const retried = await analyzeBatch({ queues: divideJobs(left, 1) }, { outliner, read });
    results.push(retried);
    warnOfFailures([...own.failures, ...retried.failures], parts);

    parts.onProgress?.({ done: jobs.length, total: jobs.length });
    for (const warning of results.flatMap(({ warnings }) => warnings)) parts.warn(warning);
    return {
      segments: results.flatMap(({ segments }) => segments),
      outlines: new Map(results.flatMap(({ outlines }) => [...outlines])),
    };
  } finally {
    await Promise.all(running.map(({ stop }) => stop()));
  }
}

function warnOfFailures(failures: Analysed["failures"], { warn }: Parts): void {
  const [first] = failures;
  if (!first) return;
  const paths = listSome(failures.map(({ path }) => path).sort(compareText), 3);
  warn({
    code: "FILE_SKIPPED",
    message: `This answer lacks the definitions and imports of ${paths}. The next query tries again. The cause: ${first.cause}`,
  });
}

function analyzeOnWorker(worker: Worker, batch: Batch, { warn }: Parts) {
  worker.postMessage(batch);
  let hasAnswered = false;
  const result = new Promise<Analysed>((resolve) => {
    worker.on("message", (analysed: Analysed) => {
      hasAnswered = true;
      resolve(analysed);
    });
    worker.on("exit", () =>
      resolve({ segments: [], keys: [], outlines: new Map(), warnings: [], failures: [] }),
    );
    worker.on("error", (error) => {
      warn({
        code: "WORKER_FAILED",
        message: `A worker thread failed, so indexing is slower: ${getErrorMessage(error)}`,
      });
    });
  });
  // One that has answered ends by itself, once V8 has finished optimizing its grammars, which may take a second.
  return { result, stop: () => (hasAnswered ? undefined : worker.terminate()) };
}
