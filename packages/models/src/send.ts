import type { ModelRequest, Reply } from "./contract.js";
import { explain } from "./failures/explain.js";
import { ModelError } from "./failures/model-error.js";
import type { Target } from "./providers/discover.js";
import { readReply } from "./reply/read-reply.js";
import { buildCallOptions } from "./request/call-options.js";

/**
 * One attempt. It calls the provider's own stream, below the SDK's core, so that no gateway,
 * retry or tool loop of that can come between.
 */
export async function send(target: Target, request: ModelRequest): Promise<Reply> {
  const { provider, name, endpoint, fetch, timeoutMs } = target;
  request.signal?.throwIfAborted();
  const key = target.key();
  const model = await provider.connect({ name, key, endpoint, fetch });

  const attempt = new AbortController();
  const stalled = new ModelError("MODEL_STALLED", `${target.id} said nothing for ${timeoutMs / 1000} s.`);
  const timer = setTimeout(() => attempt.abort(stalled), timeoutMs);
  const stop = () => attempt.abort(request.signal?.reason);
  request.signal?.addEventListener("abort", stop);
  try {
    request.signal?.throwIfAborted();
    const { stream } = await model.doStream({
      ...buildCallOptions(target, request),
      abortSignal: attempt.signal,
      // A ping is a sign of life too.
      includeRawChunks: true,
    });
    return await readReply(stream, { target, request, onPart: () => timer.refresh() });
  } catch (error) {
    throw attempt.signal.aborted ? attempt.signal.reason : explain(error, { ...target, key });
  } finally {
    clearTimeout(timer);
    request.signal?.removeEventListener("abort", stop);
    attempt.abort();
  }
}
