// The entry of the thread that a third party's extractor runs on. It reads the repository only by asking its parent.
import { register } from "node:module";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import type { Warning } from "@gromit/errors";
import { defineExtractor } from "@gromit/extract";
import type { FromWorker, ReadReply, Request } from "./plugins/protocol.js";

const MAX_WARNINGS = 20;

const asModule = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;
/** Lets a lone file import `defineExtractor` with nothing installed. What it defines is checked below in any case. */
const KIT_FALLBACK = `export const resolve = (specifier, context, next) => next(specifier, context).catch((error) => {
  if (specifier !== "@gromit/extract") throw error;
  return { shortCircuit: true, url: ${JSON.stringify(asModule("export const defineExtractor = (extractor) => extractor;"))} };
});`;

const { path, files, needsKit }: Request = workerData;
const send = (message: FromWorker) => parentPort?.postMessage(message);

const waiting = new Map<number, (reply: ReadReply) => void>();
parentPort?.on("message", (reply: ReadReply) => waiting.get(reply.id)?.(reply));

async function readText(file: string): Promise<string | undefined> {
  const id = waiting.size;
  const { text, error } = await new Promise<ReadReply>((resolve) => {
    waiting.set(id, resolve);
    send({ type: "read", id, path: String(file) });
  });
  if (error !== undefined) throw new Error(error);
  return text;
}

if (needsKit) register(asModule(KIT_FALLBACK));
const loaded = await import(pathToFileURL(path).href);
// Compiled CommonJS has its default export one level down.
const extractor = defineExtractor(loaded.default?.default ?? loaded.default);
const { name, version, inputs } = extractor;

const warnings: Warning[] = [];
function warn(warning: Partial<Warning> | string): void {
  const message = `${name}: ${typeof warning === "string" ? warning : warning?.message}`.slice(0, 500);
  if (warnings.length < MAX_WARNINGS) warnings.push({ code: "FILE_MALFORMED", message });
}

const drafts =
  files &&
  (await extractor.extract({ repo: { files, readText }, signal: new AbortController().signal, warn }));
// Through JSON, since facts are stored as that.
const plain = JSON.parse(JSON.stringify({ descriptor: { name, version, inputs }, drafts, warnings }));
send({ type: "done", outcome: plain });
