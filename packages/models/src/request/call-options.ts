import type { LanguageModelV3CallOptions, LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { ModelRequest } from "../contract.js";
import type { Target } from "../providers/discover.js";
import { toPrompt } from "./history.js";
import { isStrict, plainSchema, toJsonSchema } from "./schema.js";

/** Left to itself, one provider would ask for 128,000. */
const MAX_TOKENS = 16_000;

export function buildCallOptions(target: Target, request: ModelRequest): LanguageModelV3CallOptions {
  const { provider, contextSize } = target;
  const { system, tools = [], temperature } = request;
  const maxTokens = request.maxTokens ?? Math.min(MAX_TOKENS, Math.floor(contextSize / 3));
  const format = request.format && plainSchema(request.format);

  const prompt: LanguageModelV3Prompt = [
    ...(system ? [{ role: "system" as const, content: system }] : []),
    ...toPrompt(request.messages, target),
  ];
  // Writing to the cache costs extra, which pays only in a conversation.
  if (provider.cacheMark && (tools.length > 0 || request.messages.length > 1))
    for (const message of [prompt[0], prompt.at(-1)])
      if (message) message.providerOptions = provider.cacheMark;

  return {
    prompt,
    temperature,
    maxOutputTokens: maxTokens,
    responseFormat: format && { type: "json", schema: format },
    providerOptions: provider.options?.({ isStrict: isStrict(format), contextSize, maxTokens, temperature }),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, input }) => ({
        type: "function",
        name,
        description,
        inputSchema: plainSchema(toJsonSchema(input)),
        strict: provider.isStrictByDefault ? false : undefined,
      })),
      toolChoice: { type: request.requireTool ? "required" : "auto" },
    }),
  };
}
