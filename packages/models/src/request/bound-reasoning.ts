// Anthropic signs a thinking block together with all that came before it, and answers 400 if any of that has
// changed. So each block is stored with a hash of what came before it, and sent only while that still matches.
import { createHash } from "node:crypto";
import type { LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { AssistantMessage } from "../contract.js";

/** Leaves out the reasoning that followed other messages or other `tools`, as after a compaction. */
export function dropUnboundReasoning(messages: LanguageModelV3Prompt, tools: object) {
  const prefix = createHash("sha256").update(JSON.stringify(tools));
  const hashPrefix = () => prefix.copy().digest("base64url").slice(0, 16);
  const prompt: LanguageModelV3Prompt = [];
  for (const message of messages) {
    let kept = message;
    if (message.role === "assistant") {
      const hash = hashPrefix();
      const content = message.content.filter(
        ({ type, providerOptions }) => type !== "reasoning" || providerOptions?.gromit?.prefix === hash,
      );
      kept = { ...message, content };
    }
    prefix.update(JSON.stringify(kept));
    prompt.push(kept);
  }
  return { prompt, prefixHash: hashPrefix() };
}

/** The hash goes with the vendor's data, which whoever stores a history already keeps. */
export function bindReasoning(message: AssistantMessage, prefix: string): AssistantMessage {
  const parts = message.parts.map((part) =>
    part.type === "reasoning" ? { ...part, vendor: { ...part.vendor, gromit: { prefix } } } : part,
  );
  return { ...message, parts };
}
