import type { Readable, Writable } from "node:stream";
import * as z from "zod";
import type { PlanServer } from "../contract.js";
import { methodNamed } from "../methods.js";
import { STANDARD, toRpcError } from "./errors.js";
import { readLines } from "./lines.js";

const MAX_BATCH = 1000;
const id = z.union([z.string(), z.number(), z.null()]);
const REQUEST = z.object({
  jsonrpc: z.literal("2.0"),
  id: id.optional(),
  method: z.string(),
  params: z.custom<object>((params) => typeof params === "object").optional(),
});

const failure = (code: number, message: string, to: unknown = null) => ({
  jsonrpc: "2.0",
  id: to,
  error: { code, message },
});

/**
 * Serves one client, a message to a line. Requests are taken in order, but none waits for a model.
 * Resolves once the input has ended or asked for `shutdown`, and all is answered.
 */
export async function serveStreams(
  server: PlanServer,
  { input, output, signal }: { input: Readable; output: Writable; signal?: AbortSignal },
): Promise<"ended" | "shutdown"> {
  const send = (message: unknown) => output.writable && output.write(`${JSON.stringify(message)}\n`);
  const pending = new Set<Promise<unknown>>();
  let isShuttingDown = false;
  const unsubscribe = server.subscribe(({ id: taskId, revision }) =>
    // After the reply, for the client that made the change.
    setImmediate(() => send({ jsonrpc: "2.0", method: "task/changed", params: { taskId, revision } })),
  );

  /** Resolves once the next request may start. The reply is undefined for a notification. */
  async function start(message: unknown): Promise<{ reply: Promise<unknown> | unknown }> {
    const request = REQUEST.safeParse(message).data;
    if (!request)
      return { reply: failure(STANDARD.request, "Invalid request", id.safeParse(Object(message).id).data) };
    const answer = (body: object) =>
      request.id === undefined ? undefined : { jsonrpc: "2.0", id: request.id, ...body };
    const method = methodNamed(request.method);
    if (!method)
      return {
        reply: answer({
          error: { code: STANDARD.method, message: `There is no method "${request.method}".` },
        }),
      };

    isShuttingDown ||= request.method === "shutdown";
    const reply = server.call(request.method, request.params, { signal }).then(
      (result) => answer({ result }),
      (error) => answer({ error: toRpcError(error) }),
    );
    if (!method.usesModel) await reply;
    return { reply };
  }

  async function take(line: string | null): Promise<unknown> {
    if (line === null) return send(failure(STANDARD.request, "The message is over 16 MiB."));
    if (line.trim() === "") return;
    let parsed: unknown;
    try {
      parsed = JSON.parse(line);
    } catch {
      return send(failure(STANDARD.parse, "Parse error"));
    }
    const messages: unknown[] = Array.isArray(parsed) ? parsed : [parsed];
    if (messages.length === 0 || messages.length > MAX_BATCH)
      return send(failure(STANDARD.request, `A batch has 1 to ${MAX_BATCH} requests.`));

    const replies: unknown[] = [];
    for (const message of messages) replies.push((await start(message)).reply);
    const sent = Promise.all(replies).then((all) => {
      const given = all.filter(Boolean);
      if (given.length > 0) send(Array.isArray(parsed) ? given : given[0]);
      pending.delete(sent);
    });
    pending.add(sent);
  }

  try {
    for await (const line of readLines(input)) {
      await take(line);
      if (isShuttingDown) break;
    }
    await Promise.all(pending);
    await new Promise(setImmediate);
    return isShuttingDown ? "shutdown" : "ended";
  } finally {
    unsubscribe();
  }
}
