import type { ModelRequest, Reply } from "./contract.js";
import { explain } from "./failures/explain.js";
import { ModelError } from "./failures/model-error.js";
import type { Target } from "./providers/discover.js";
import { readReply } from "./reply/read-reply.js";
import { bindReasoning } from "./request/bound-reasoning.js";
import { buildCall } from "./request/call-options.js";

/**
 * One attempt. It calls the provider's own stream, below the SDK's core, so that no gateway,
 * retry or tool loop of that can come between.
 */
export async function send(target: Target, request: ModelRequest): Promise<Reply> {
  const { timeoutMs } = target;
  request.signal?.throwIfAborted();
  const key = target.key();
  const wire = await target.connect();

  const attempt = new AbortController();
  const stalled = new ModelError("MODEL_STALLED", `${target.id} said nothing for ${timeoutMs / 1000} s.`);
  const timer = setTimeout(() => attempt.abort(stalled), timeoutMs);
  const stop = () => attempt.abort(request.signal?.reason);
  request.signal?.addEventListener("abort", stop);
  try {
    request.signal?.throwIfAborted();
    const { options, prefixHash } = buildCall(target, request);
    const { stream } = await wire.doStream({
      ...options,
      abortSignal: attempt.signal,
      // A ping is a sign of life too.
      includeRawChunks: true,
    });
    const reply = await readReply(stream, { target, request, onPart: () => timer.refresh() });
    return prefixHash ? { ...reply, message: bindReasoning(reply.message, prefixHash) } : reply;
  } catch (error) {
    throw attempt.signal.aborted ? attempt.signal.reason : explain(error, { ...target, key });
  } finally {
    clearTimeout(timer);
    request.signal?.removeEventListener("abort", stop);
    attempt.abort();
  }
}
