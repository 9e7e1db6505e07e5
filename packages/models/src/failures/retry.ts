import { setTimeout as sleep } from "node:timers/promises";
import type { ModelOptions } from "../contract.js";
import { ModelError } from "./model-error.js";

/** A stall isn't here: the user has waited long enough. */
const PASSING = ["MODEL_RATE_LIMITED", "MODEL_UNAVAILABLE", "MODEL_CUT_OFF"] as const;
const FIRST_WAIT_MS = 500;

export async function withRetries<T>(
  attempt: () => Promise<T>,
  options: ModelOptions & { readonly signal?: AbortSignal; mayRepeat(): boolean },
): Promise<T> {
  const { retries = 2, maxWaitMs = 60_000, signal } = options;
  for (let tried = 0; ; tried++) {
    try {
      return await attempt();
    } catch (error) {
      const code = error instanceof ModelError && PASSING.find((each) => each === error.code);
      if (!code) throw error;
      const waitMs = error.retryAfterMs ?? Math.min(FIRST_WAIT_MS * 4 ** tried, maxWaitMs);
      if (waitMs > maxWaitMs) {
        const wait = `It asks to be left alone for ${Math.ceil(waitMs / 1000)} s.`;
        throw new ModelError(code, `${error.message.replace(/\.?$/, ".")} ${wait}`, error);
      }
      if (tried >= retries || !options.mayRepeat()) throw error;
      options.onRetry?.({ reason: error.message, waitMs });
      await sleep(waitMs, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
  }
}
