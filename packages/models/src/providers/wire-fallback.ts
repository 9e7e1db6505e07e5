import { APICallError, type LanguageModelV3 } from "@ai-sdk/provider";

/** One of a provider's APIs, for one model. */
export type Wire = Pick<LanguageModelV3, "doStream">;

const NO_SUCH_ROUTE = [404, 405, 501];
/** A proxy that lacks an API for this model, or doesn't allow its route, may answer with one of these too. */
const MAYBE_UNSUPPORTED = [400, 403, 422, 500];

const readStatus = (error: unknown) => (APICallError.isInstance(error) && error.statusCode) || 0;

/** Tries `fallback` if the server turns `preferred` away. The first that answers is used from then on. */
export function withFallback(preferred: Wire, fallback: Wire): Wire {
  let working: Wire | undefined;

  async function tryWire(wire: Wire, options: Parameters<Wire["doStream"]>[0]) {
    const result = await wire.doStream(options);
    working = wire;
    return result;
  }

  return {
    async doStream(options) {
      if (working) return working.doStream(options);
      try {
        return await tryWire(preferred, options);
      } catch (refusal) {
        if (NO_SUCH_ROUTE.includes(readStatus(refusal))) return tryWire(fallback, options);
        if (!MAYBE_UNSUPPORTED.includes(readStatus(refusal))) throw refusal;
        // If both fail, the fault is likely the request's or the server's, and the first error tells it best.
        return tryWire(fallback, options).catch(() => Promise.reject(refusal));
      }
    },
  };
}
