import type { ErrorCode, GromitError } from "@gromit/errors";

export type ModelFailure = GromitError & { readonly retryAfterMs?: number; readonly isUnreachable?: boolean };

const OVERLOADED: readonly ErrorCode[] = ["MODEL_RATE_LIMITED", "MODEL_UNAVAILABLE"];
/** These may pass by themselves. */
export const PASSING: readonly ErrorCode[] = [...OVERLOADED, "MODEL_STALLED", "MODEL_CUT_OFF"];

/** For a server that isn't there, and for a broken reply, each of which is paid for. */
const FEW_RETRIES = 2;
const WAIT_MS = { first: 1000, most: 15_000, inAll: 60_000 };

/** How long to wait before the next try, after some earlier waits. Undefined means giving up. */
export function chooseWait(
  { code, retryAfterMs, isUnreachable }: ModelFailure,
  { waits, retryForMs = WAIT_MS.inAll }: { waits: readonly number[]; retryForMs?: number },
): number | undefined {
  const isOverloaded = OVERLOADED.includes(code) && !isUnreachable;
  const isEarly = waits.length < FEW_RETRIES;
  const leftMs = retryForMs - waits.reduce((sum, wait) => sum + wait, 0);
  if (!PASSING.includes(code) || !(isOverloaded || isEarly)) return undefined;
  if (leftMs <= 0 || (retryAfterMs ?? 0) > retryForMs) return undefined;

  const backOffMs = Math.min(WAIT_MS.first * 2 ** waits.length, WAIT_MS.most, leftMs);
  // A server that keeps asking for no wait at all isn't taken at its word.
  return isEarly ? (retryAfterMs ?? backOffMs) : Math.max(retryAfterMs ?? 0, backOffMs);
}
