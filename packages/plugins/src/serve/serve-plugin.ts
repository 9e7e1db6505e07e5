import { pathToFileURL } from "node:url";
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { getErrorMessage } from "@gromit/errors/internal";
import type { PluginServer } from "../contract.js";
import { DESCRIBE, type Failure, type FromThread, type Reply, type ThreadData } from "../protocol.js";
import { captureOutput } from "./capture-output.js";
import { provideKitFallback } from "./kit-fallback.js";

/** Loads the plugin that this thread was started for, and hands its default export to `open`, which checks it. */
export async function servePlugin(open: (exported: unknown) => Promise<PluginServer>): Promise<void> {
  const { path, needsKit }: ThreadData = workerData;
  captureOutput((text) => send({ type: "output", text }));
  if (needsKit) provideKitFallback();
  const loaded = await import(pathToFileURL(path).href);
  // Compiled CommonJS has its default export one level down.
  const server = await open(loaded.default?.default ?? loaded.default);

  parentPort?.on("message", async (request: unknown) => {
    try {
      const result = await (request === DESCRIBE ? server.describe() : server.handle(request, ask));
      // Through JSON, since results are stored as that.
      send({ type: "result", json: JSON.stringify(result) });
    } catch (error) {
      send({ type: "failure", failure: describeFailure(error) });
    }
  });
}

function send(message: FromThread): void {
  parentPort?.postMessage(message);
}

/** It blocks, so that a plugin can be given the same synchronous functions as built-in code. */
function ask(question: unknown): unknown {
  const { answers, isAnswered }: ThreadData = workerData;
  Atomics.store(isAnswered, 0, 0);
  send({ type: "question", question });
  // The host's notice of the last answer may come late, and wake this wait too early.
  while (Atomics.load(isAnswered, 0) === 0) Atomics.wait(isAnswered, 0, 0);
  const reply: Reply = receiveMessageOnPort(answers)?.message;
  if (reply.error !== undefined) throw new Error(reply.error);
  return reply.value;
}

function describeFailure(error: unknown): Failure {
  if (!(error instanceof Error)) return { message: getErrorMessage(error) };
  return {
    message: getErrorMessage(error),
    stack: error.stack,
    code: "code" in error ? String(error.code) : undefined,
  };
}
