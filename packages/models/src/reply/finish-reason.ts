import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { abbreviate, printableLine } from "@gromit/text/internal";
import type { Usage } from "../contract.js";
import { ModelError, type ModelErrorCode } from "../failures/model-error.js";
import type { Target } from "../providers/discover.js";

export type Finish = Extract<LanguageModelV3StreamPart, { type: "finish" }>;

/** Servers' words for a whole reply. Vendors keep adding words for a failed one, so any other is taken for that. */
const COMPLETE = new Set([
  ...["stop", "stop_sequence", "end", "end_turn", "eos", "eos_token", "complete", "completed"],
  ...["tool_calls", "tool_call", "tool_use", "function_call"],
]);
const OUT_OF_TOKENS = new Set(["length", "max_tokens"]);
/** Any other failure counts as a cut stream, and so is tried again. */
const ERROR_CODES = new Map<string, ModelErrorCode>([
  ["missing_thought_signature", "MODEL_REQUEST_REFUSED"],
  ["schema_enforcement_failed", "MODEL_OUTPUT_INVALID"],
]);

export function isOutOfTokens(finish: Finish | undefined): boolean {
  const { unified, raw = "" } = finish?.finishReason ?? {};
  return unified === "length" || OUT_OF_TOKENS.has(raw.toLowerCase());
}

/** To the SDK, neither a stream that closes cleanly before its end nor a reason that it doesn't know is an error. */
export function assertFinished(finish: Finish | undefined, { id, providerName }: Target, usage: Usage): void {
  const { unified = "other", raw } = finish?.finishReason ?? {};
  if (unified === "content-filter")
    throw new ModelError("MODEL_DECLINED", `${id} declined to answer.`, { usage });
  // After a tool call, Ollama's package makes a reason up. Only the true last line has the counts.
  const lacksEnd = providerName === "ollama" && finish?.usage.inputTokens.total === undefined;
  if (lacksEnd || (!raw && (unified === "error" || unified === "other")))
    throw new ModelError("MODEL_CUT_OFF", `The reply of ${id} ended early.`, { usage });

  if (!raw || unified === "stop" || isOutOfTokens(finish)) return;
  if (unified !== "error" && COMPLETE.has(raw.toLowerCase())) return;
  const code = ERROR_CODES.get(raw.toLowerCase()) ?? "MODEL_CUT_OFF";
  throw new ModelError(code, `The reply of ${id} ended early: ${abbreviate(printableLine(raw), 60)}.`, {
    usage,
  });
}
