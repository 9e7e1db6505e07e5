import { isGromitError } from "@gromit/errors";
import { abbreviate, matchAny, printableLine, REDACTED } from "@gromit/text/internal";
import { ModelError } from "./model-error.js";

const TOO_LONG = matchAny(
  [
    /context[ _](?:length|size|window)/,
    /(?:prompt|input) is too long/,
    /too many tokens/,
    /token count.{0,200} exceeds/,
    /too large for model/,
  ],
  "i",
);
/** Google answers a bad key with 400. */
const BAD_KEY = /API[ _]key[ _](?:is[ _])?(?:not[ _]valid|invalid|expired)/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
const UNREACHABLE =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|CONNECT_TIMEOUT|CERT|TimeoutError|bad port/;

interface About {
  readonly id: string;
  readonly endpoint: string;
  readonly key: string | undefined;
}

const asFields = (value: unknown): Record<string, unknown> =>
  typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};

/** Turns whatever a provider threw, or sent as an error in its stream, into one of ours. */
export function explain(error: unknown, { id, endpoint, key }: About): Error {
  if (isGromitError(error)) return error;
  const { statusCode, responseBody, responseHeaders } = asFields(error);
  const status = typeof statusCode === "number" && statusCode >= 300 ? statusCode : undefined;
  const words = collectMessages(parsed(responseBody) ?? error);
  const said = abbreviate(printableLine(key ? words.replaceAll(key, REDACTED) : words), 300);
  const all = `${responseBody ?? ""} ${words} ${collectCodes(error)}`;
  const retryAfterMs = readRetryDelay(asFields(responseHeaders), all);

  // Here the server's words are left out, since some quote part of the key.
  if (status === 401 || BAD_KEY.test(all))
    return new ModelError("MODEL_KEY_REFUSED", `${id} refused the key${status ? ` (HTTP ${status})` : ""}.`);
  if (status === undefined && UNREACHABLE.test(collectCodes(error)))
    return new ModelError("MODEL_UNAVAILABLE", `${id} can't be reached at ${endpoint}: ${said}`, {
      isUnreachable: true,
    });

  const message = status ? `${id} answered HTTP ${status}: ${said}` : `The reply of ${id} broke off: ${said}`;
  if (status === 402 || status === 403 || NO_CREDIT.test(all))
    return new ModelError("MODEL_KEY_REFUSED", message);
  if (status === 429 || /rate_limit/.test(all))
    return new ModelError("MODEL_RATE_LIMITED", message, { retryAfterMs });
  if (status === 413 || TOO_LONG.test(all)) return new ModelError("MODEL_CONTEXT_EXCEEDED", message);
  // Anthropic may say that it is overloaded after its stream has begun.
  if (status === undefined)
    return new ModelError(/overloaded/i.test(all) ? "MODEL_UNAVAILABLE" : "MODEL_CUT_OFF", message);
  const isPassing = status >= 500 || status === 408;
  return new ModelError(isPassing ? "MODEL_UNAVAILABLE" : "MODEL_REQUEST_REFUSED", message, { retryAfterMs });
}

function parsed(body: unknown): unknown {
  if (typeof body !== "string" || body.trim() === "") return undefined;
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}

/** The innermost message, which is the most telling. */
function collectMessages(error: unknown): string {
  if (typeof error === "string") return error.trim();
  const { error: inner, cause, message, detail } = asFields(Array.isArray(error) ? error[0] : error);
  const own = [message, detail].find((text) => typeof text === "string" && text !== "");
  return ((inner ?? cause) !== undefined && collectMessages(inner ?? cause)) || String(own ?? "");
}

function collectCodes(error: unknown): string {
  const { name, code, type, message, cause } = asFields(error);
  return [name, code, type, message, cause === undefined ? "" : collectCodes(cause)].join(" ");
}

/** From `Retry-After`, as seconds or a date, or from where a vendor puts it instead. */
function readRetryDelay(headers: Record<string, unknown>, body: string): number | undefined {
  const header = String(headers["retry-after"] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? "");
  const stated = [
    Number(headers["retry-after-ms"] ?? Number.NaN),
    header === "" ? Number.NaN : Number(header) * 1000,
    Date.parse(header) - Date.now(),
  ].find(Number.isFinite);
  return stated === undefined ? undefined : Math.max(0, stated);
}
