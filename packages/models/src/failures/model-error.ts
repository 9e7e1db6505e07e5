import { GromitError } from "@gromit/errors";
import type { Usage } from "../contract.js";

const REMEDIES = {
  MODEL_KEY_REFUSED: "Check the key, and that it may use this model.",
  MODEL_RATE_LIMITED: "Try again later, or use another provider.",
  MODEL_UNAVAILABLE: "Check that the server is running, and its address. Or try again later.",
  MODEL_STALLED: "Try again. For a slow model, raise timeout_seconds under [provider] in the settings.",
  MODEL_CUT_OFF: "Try again. No part of the reply was used.",
  MODEL_REQUEST_REFUSED: "Check the model's name and the provider's address.",
  MODEL_CONTEXT_EXCEEDED: "Send less, or state the model's true size under [provider.context_sizes].",
  MODEL_DECLINED: "Use another model.",
  MODEL_OUTPUT_INVALID: "Try again, or use another model.",
} as const;

export type ModelErrorCode = keyof typeof REMEDIES;

/** It has no `cause`, since the SDK's errors hold the whole request, and perhaps the key. */
export class ModelError extends GromitError {
  /** How long the server asked us to wait. */
  readonly retryAfterMs?: number;
  /** Of a reply that was paid for, but is of no use. */
  readonly usage?: Usage;
  /** No server answered at all, so waiting is unlikely to help. */
  readonly isUnreachable?: boolean;

  constructor(
    code: ModelErrorCode,
    message: string,
    details: { retryAfterMs?: number; usage?: Usage; isUnreachable?: boolean } = {},
  ) {
    super(code, message, { remedy: REMEDIES[code] });
    this.retryAfterMs = details.retryAfterMs;
    this.usage = details.usage;
    this.isUnreachable = details.isUnreachable;
  }
}
