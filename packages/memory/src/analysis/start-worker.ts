import { type MessagePort, Worker } from "node:worker_threads";
import type { Batch } from "./analyze.js";

/** Files to scan for a snapshot, and where to send what is found. */
export interface ScanOrder {
  readonly root: string;
  readonly paths: readonly string[];
  readonly port: MessagePort;
}

export type WorkerOrder = Batch | ScanOrder;

export function startWorker(order: WorkerOrder): Worker {
  return new Worker(new URL("./analysis-worker.js", import.meta.url), {
    workerData: order,
    transferList: "port" in order ? [order.port] : [],
    // The host's own options, such as --eval, mean nothing to a worker.
    execArgv: [],
  });
}
