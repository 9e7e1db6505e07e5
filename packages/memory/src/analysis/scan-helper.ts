import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type { ScanHelper } from "@gromit/repo";
import { startWorker } from "./start-worker.js";

/** It knows only the built-in languages. */
export function startScanHelper(root: string, paths: readonly string[]): ScanHelper {
  const { port1: ownPort, port2: port } = new MessageChannel();
  const worker = startWorker({ root, paths, port });
  // The snapshot scans whatever it doesn't, and the workers that then index those files warn of the same fault.
  worker.on("error", () => {});
  return {
    takeRows: () => receiveMessageOnPort(ownPort)?.message ?? [],
    stop() {
      ownPort.close();
      void worker.terminate();
    },
  };
}
