import { type MessagePort, Worker } from "node:worker_threads";
import type { Batch } from "./analyze.js";

/** Files to scan for a snapshot. What is found goes to `port`, until any message comes from there. */
export interface ScanOrder {
  readonly paths: readonly string[];
  readonly port: MessagePort;
}

/** A worker ends once it has answered a batch. */
export type WorkerOrder = Batch | ScanOrder;

export type Workers = ReturnType<typeof openWorkers>;

/** The threads of one session. One that has helped with the scan goes on to index, since it holds those files. */
export function openWorkers(root: string) {
  let spare: Worker | undefined;

  function start(): Worker {
    // The host's own options, such as --eval, mean nothing to a worker.
    return new Worker(new URL("./analysis-worker.js", import.meta.url), { workerData: root, execArgv: [] });
  }

  return {
    startSpare(): Worker {
      spare = start();
      // Nothing waits for it. If the index needs a worker, a new one meets the same fault, and warns.
      spare.on("error", () => (spare = undefined));
      return spare;
    },

    /** The caller must see that it ends. */
    take(): Worker {
      const taken = spare ?? start();
      spare = undefined;
      return taken;
    },

    close: () => void spare?.terminate(),
  };
}
