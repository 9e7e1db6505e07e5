// The entry of a worker thread. It lies beside index.ts so that the build puts it beside the code that starts it.
import { parentPort, workerData } from "node:worker_threads";
import { createOutliner } from "@gromit/outline";
import { readUnchanged } from "@gromit/repo/internal";
import { analyzeBatch, type Batch } from "./analysis/analyze.js";
import type { Job } from "./analysis/job-queues.js";

const batch: Batch = workerData;
const read = (job: Job) => readUnchanged(batch.root, job);
parentPort?.postMessage(await analyzeBatch(batch, { outliner: createOutliner(), read }));
