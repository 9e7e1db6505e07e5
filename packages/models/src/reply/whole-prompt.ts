import type { ModelRequest, Usage } from "../contract.js";
import { ModelError } from "../failures/model-error.js";
import type { Target } from "../providers/discover.js";

/** A prompt this close to the context's size was cut to fit it. */
const SLACK = 8;
/** No tokenizer packs more than this many characters, spaces aside, into its average token. */
const MOST_PER_TOKEN = 8;

/** An older Ollama cuts a long prompt without a word, so its count of tokens is compared with what was sent. */
export function assertWholePrompt(
  target: Target,
  { system = "", messages }: ModelRequest,
  usage: Usage,
): void {
  if (target.providerName !== "ollama") return;
  const sent = system + messages.map((message) => ("text" in message ? message.text : "")).join("");
  const atLeast = sent.replace(/\s+/g, "").length / MOST_PER_TOKEN;
  if (Math.max(usage.input, atLeast) < target.contextSize - SLACK) return;
  throw new ModelError(
    "MODEL_CONTEXT_EXCEEDED",
    `${target.id} read only part of the prompt, in a context of ${target.contextSize} tokens.`,
    { usage },
  );
}
