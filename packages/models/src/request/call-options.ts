import type { LanguageModelV3CallOptions, LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { ModelRequest } from "../contract.js";
import type { Target } from "../providers/discover.js";
import { dropUnboundReasoning } from "./bound-reasoning.js";
import { toPrompt } from "./history.js";
import { isStrict, plainSchema, toJsonSchema } from "./schema.js";

/** Left to itself, one provider would ask for 128,000. */
const MAX_TOKENS = 16_000;

interface Call {
  readonly options: LanguageModelV3CallOptions;
  /** What the reply's reasoning will be bound to, if the provider binds it. */
  readonly prefixHash?: string;
}

export function buildCall(target: Target, request: ModelRequest): Call {
  const { provider, contextSize } = target;
  const { system, tools = [], temperature } = request;
  const maxTokens = request.maxTokens ?? Math.min(MAX_TOKENS, Math.floor(contextSize / 3));
  const format = request.format && plainSchema(request.format);

  const functions = tools.map(({ name, description, input }) => ({
    type: "function" as const,
    name,
    description,
    inputSchema: plainSchema(toJsonSchema(input)),
    strict: provider.isStrictByDefault ? false : undefined,
  }));

  const whole: LanguageModelV3Prompt = [
    ...(system ? [{ role: "system" as const, content: system }] : []),
    ...toPrompt(request.messages, target),
  ];
  // The format counts, since some models are given it as a tool.
  const bound = provider.bindsReasoning ? dropUnboundReasoning(whole, { functions, format }) : undefined;
  const prompt = bound?.prompt ?? whole;
  // Writing to the cache costs extra, which pays only in a conversation.
  if (provider.cacheMark && (tools.length > 0 || request.messages.length > 1))
    for (const message of [prompt[0], prompt.at(-1)])
      if (message) message.providerOptions = provider.cacheMark;

  const options: LanguageModelV3CallOptions = {
    prompt,
    temperature,
    maxOutputTokens: maxTokens,
    responseFormat: format && { type: "json", schema: format },
    providerOptions: provider.options?.({ isStrict: isStrict(format), contextSize, maxTokens, temperature }),
    ...(tools.length > 0 && {
      tools: functions,
      toolChoice: { type: request.requireTool ? "required" : "auto" },
    }),
  };
  return { options, prefixHash: bound?.prefixHash };
}
