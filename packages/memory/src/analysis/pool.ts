import { availableParallelism } from "node:os";
import { setImmediate as breathe } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { messageOf } from "@gromit/errors";
import type { Snapshot } from "@gromit/repo";
import { compareText, listSome } from "@gromit/text";
import type { Parts } from "../parts.js";
import { type Analysed, analyzeBatch, type Batch, type Job } from "./analyze.js";

/** A worker takes about as long to start as this much takes to analyse. */
const BYTES_PER_WORKER = 1024 * 1024;
const MAX_WORKERS = 7;
/** How long this thread works before it lets signals, timers and progress through. */
const BREATH_MS = 50;

/** Analyses files on this thread and on workers. What a worker fails to do is done here. */
export async function analyzeFiles(
  jobs: readonly Job[],
  { parts, root, snapshot, signal }: { parts: Parts; root: string; snapshot: Snapshot; signal?: AbortSignal },
): Promise<Pick<Analysed, "segments" | "outlines">> {
  const sizeOf = ({ path }: Job) => snapshot.file(path)?.size ?? 0;
  const batchOf = (some: readonly Job[]): Batch => ({
    root,
    jobs: some,
    cursor: new Int32Array(new SharedArrayBuffer(4)),
  });
  // Largest first, so that no thread is left with a large file at the end.
  const batch = batchOf(jobs.toSorted((left, right) => sizeOf(right) - sizeOf(left)));

  let lastBreath = Date.now();
  async function read({ path }: Job): Promise<string | undefined> {
    if (Date.now() - lastBreath > BREATH_MS) {
      parts.onProgress?.({
        done: Math.min(Atomics.load(batch.cursor, 0), jobs.length) - 1,
        total: jobs.length,
      });
      await breathe(undefined, { signal });
      lastBreath = Date.now();
    }
    return snapshot.readText(path);
  }

  const worthwhile = Math.floor(jobs.reduce((sum, job) => sum + sizeOf(job), 0) / BYTES_PER_WORKER);
  const count = parts.mayUseWorkers ? Math.min(worthwhile, availableParallelism() - 1, MAX_WORKERS) : 0;
  const workers = Array.from({ length: count }, () => startWorker(batch, parts));
  try {
    const { outliner } = parts;
    const results = await Promise.all([
      analyzeBatch(batch, { outliner, read }),
      ...workers.map(({ result }) => result),
    ]);
    const [own] = results;
    const done = new Set(results.flatMap(({ keys }) => keys));
    const failedHere = new Set(own.failures.map(({ path }) => path));
    const left = jobs.filter(({ key, path }) => !done.has(key) && !failedHere.has(path));
    const retried = await analyzeBatch(batchOf(left), { outliner, read });
    results.push(retried);
    warnOfFailures([...own.failures, ...retried.failures], parts);

    parts.onProgress?.({ done: jobs.length, total: jobs.length });
    for (const warning of results.flatMap(({ warnings }) => warnings)) parts.warn(warning);
    return {
      segments: results.flatMap(({ segments }) => segments),
      outlines: new Map(results.flatMap(({ outlines }) => [...outlines])),
    };
  } finally {
    await Promise.all(workers.map(({ stop }) => stop()));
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

function startWorker(batch: Batch, { warn }: Parts) {
  // The host's own options, such as --eval, mean nothing to a worker.
  const worker = new Worker(new URL("./analysis-worker.js", import.meta.url), {
    workerData: batch,
    execArgv: [],
  });
  const result = new Promise<Analysed>((resolve) => {
    worker.on("message", resolve);
    worker.on("exit", () =>
      resolve({ segments: [], keys: [], outlines: new Map(), warnings: [], failures: [] }),
    );
    worker.on("error", (error) => {
      warn({
        code: "WORKER_FAILED",
        message: `A worker thread failed, so indexing is slower: ${messageOf(error)}`,
      });
    });
  });
  return { result, stop: () => worker.terminate() };
}
