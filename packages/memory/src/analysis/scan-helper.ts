import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type { ScanHelper } from "@gromit/repo";
import type { ScanOrder, Workers } from "./workers.js";

/** It knows only the built-in languages. */
export function startScanHelper(workers: Workers, paths: readonly string[]): ScanHelper {
  const { port1: ownPort, port2: port } = new MessageChannel();
  workers.startSpare().postMessage({ paths, port } satisfies ScanOrder, [port]);
  return {
    takeRows: () => receiveMessageOnPort(ownPort)?.message ?? [],
    stop() {
      ownPort.postMessage("stop");
      ownPort.close();
    },
  };
}
