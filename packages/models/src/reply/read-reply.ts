import type { LanguageModelV3StreamPart, LanguageModelV3ToolCall } from "@ai-sdk/provider";
import { describeIssues } from "@gromit/errors/internal";
import type { ModelRequest, Reply, TextPart, Tool, ToolCall, Usage, VendorData } from "../contract.js";
import { ModelError } from "../failures/model-error.js";
import type { Target } from "../providers/discover.js";
import { isZod } from "../request/schema.js";
import { assertFinished, type Finish, isOutOfTokens } from "./finish-reason.js";
import { assertWholePrompt } from "./whole-prompt.js";

type Growing = { -readonly [Key in keyof TextPart]: TextPart[Key] };

/** Far more than any `maxTokens` gives, so only a server that never stops gets here. */
const MAX_LENGTH = 8 * 2 ** 20;

/** Gathers a stream. No part of one that ends early is returned, so half a tool call can never run. */
export async function readReply(
  stream: ReadableStream<LanguageModelV3StreamPart>,
  { target, request, onPart }: { target: Target; request: ModelRequest; onPart: () => void },
): Promise<Reply> {
  const parts: (Growing | ToolCall)[] = [];
  const open = new Map<string, Growing>();
  let [finish, length] = [undefined as Finish | undefined, 0];

  for await (const part of stream) {
    onPart();
    if (part.type === "error") throw part.error;
    if (part.type === "finish") finish = part;
    if (part.type === "tool-call") parts.push(readToolCall(part, request.tools ?? []));
    length += "delta" in part ? part.delta.length : 0;
    if (length > MAX_LENGTH)
      throw new ModelError("MODEL_OUTPUT_INVALID", `The reply of ${target.id} has no end.`);

    const type = (["text", "reasoning"] as const).find((each) => part.type.startsWith(`${each}-`));
    if (!type || !("id" in part)) continue;
    const name = `${type} ${part.id}`;
    const growing = open.get(name) ?? { type, text: "" };
    if (!open.has(name)) parts.push(growing);
    open.set(name, growing);
    if ("delta" in part) growing.text += part.delta;
    if ("providerMetadata" in part && part.providerMetadata)
      growing.vendor = part.providerMetadata as VendorData;
    if (part.type === "text-delta" && part.delta) request.onText?.(part.delta);
    if (part.type === "reasoning-delta" && part.delta) request.onReasoning?.(part.delta);
    if (part.type.endsWith("-end")) open.delete(name);
  }

  const usage = readUsage(finish);
  assertFinished(finish, target, usage);
  assertWholePrompt(target, request, usage);
  const calls = parts.filter((part) => part.type === "call");
  return {
    message: { role: "assistant", parts: parts.filter(hasContent), model: target.id },
    text: parts.map((part) => (part.type === "text" ? part.text : "")).join(""),
    calls,
    finish: isOutOfTokens(finish) ? "length" : calls.length > 0 ? "calls" : "stop",
    usage,
  };
}

const hasContent = (part: TextPart | ToolCall) => part.type === "call" || part.text !== "" || part.vendor;

function readUsage(finish: Finish | undefined): Usage {
  const { inputTokens, outputTokens } = finish?.usage ?? {};
  return {
    input: inputTokens?.total ?? 0,
    cached: inputTokens?.cacheRead ?? 0,
    output: outputTokens?.total ?? 0,
  };
}

function readToolCall(part: LanguageModelV3ToolCall, tools: readonly Tool[]): ToolCall {
  const { toolCallId: id, toolName: name, providerMetadata: vendor } = part;
  const call = { type: "call" as const, id, name, ...(vendor && { vendor }) };
  let input: unknown;
  try {
    input = JSON.parse(part.input.trim() || "{}");
  } catch {
    return { ...call, input: part.input, problem: "The input is not JSON." };
  }
  const tool = tools.find((each) => each.name === name);
  if (!tool) return { ...call, input, problem: `There is no tool named "${name}".` };
  const issues = isZod(tool.input) ? tool.input.safeParse(input).error?.issues : undefined;
  if (!issues) return { ...call, input };
  // Some models give null for each field that they don't use.
  const stated = Object.fromEntries(Object.entries(Object(input)).filter(([, value]) => value !== null));
  if (isZod(tool.input) && input?.constructor === Object && tool.input.safeParse(stated).success)
    return { ...call, input: stated };
  return { ...call, input, problem: `The input is not valid: ${describeIssues(issues)}` };
}
