// The entry of a worker thread. It lies beside index.ts so that the build puts it beside the code that starts it.
import { parentPort, workerData } from "node:worker_threads";
import { createLanguageTable, createOutliner } from "@gromit/outline";
import { readUnchanged, scanBackwards } from "@gromit/repo/internal";
import { analyzeBatch } from "./analysis/analyze.js";
import type { Job } from "./analysis/job-queues.js";
import type { WorkerOrder } from "./analysis/start-worker.js";

const order: WorkerOrder = workerData;
if ("port" in order) {
  for (const rows of scanBackwards(order.root, order.paths, createLanguageTable()))
    order.port.postMessage(rows);
} else {
  const read = (job: Job) => readUnchanged(order.root, job);
  parentPort?.postMessage(await analyzeBatch(order, { outliner: createOutliner(), read }));
}
