// The entry of a worker thread. It lies beside index.ts so that the build puts it beside the code that starts it.
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { createLanguageTable, createOutliner } from "@gromit/outline";
import { createFileReader, scanBackwards } from "@gromit/repo/internal";
import { analyzeBatch, type Batch } from "./analysis/analyze.js";
import type { ScanOrder, WorkerOrder } from "./analysis/workers.js";

const reader = createFileReader(workerData);

function scan({ paths, port }: ScanOrder): void {
  for (const rows of scanBackwards(reader, paths, createLanguageTable())) {
    if (receiveMessageOnPort(port)) return;
    port.postMessage(rows);
  }
}

async function analyze(batch: Batch): Promise<void> {
  parentPort?.postMessage(await analyzeBatch(batch, { outliner: createOutliner(), read: reader.readText }));
  // With no order to wait for, the thread ends.
  parentPort?.unref();
}

parentPort?.on("message", (order: WorkerOrder) => ("port" in order ? scan(order) : analyze(order)));
