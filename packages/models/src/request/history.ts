import type { LanguageModelV3Message, SharedV3ProviderOptions } from "@ai-sdk/provider";
import type { AssistantMessage, Image, Message, ToolResult } from "../contract.js";
import type { Target } from "../providers/discover.js";

const USUAL_ID = /^[\w-]{1,40}$/;
const RESULT_IMAGES = "The images of those results:";
const NO_RESULT: Omit<ToolResult, "role" | "id"> = {
  text: "This call was interrupted, and has no result.",
  failed: true,
};

type Content<Role> = Extract<LanguageModelV3Message, { role: Role }>["content"];

/** Gives each call one result, straight after it, and an id that this provider accepts. A result with no call is left out. */
export function toPrompt(messages: readonly Message[], target: Target): LanguageModelV3Message[] {
  const { callId = USUAL_ID } = target.provider;
  const taken = new Set<string>();
  function toCallId(original: string): string {
    let id = original;
    // By position, so that a longer history starts with the same bytes, and stays cached.
    for (let count = taken.size; !callId.test(id) || taken.has(id); count++)
      id = `call${String(count).padStart(5, "0")}`;
    taken.add(id);
    return id;
  }

  return messages.flatMap((message, at): LanguageModelV3Message[] => {
    if (message.role === "tool") return [];
    if (message.role === "assistant")
      return convertTurn(message, resultsAfter(messages, at), {
        isOwn: message.model === target.id,
        idFor: toCallId,
      });
    return convertUserMessage(message.text, message.images);
  });
}

function convertUserMessage(text: string, images: readonly Image[] = []): LanguageModelV3Message[] {
  const content: Content<"user"> = [
    ...(text.trim() ? [{ type: "text" as const, text }] : []),
    ...images.map(({ mediaType, data }) => ({ type: "file" as const, mediaType, data })),
  ];
  return content.length > 0 ? [{ role: "user", content }] : [];
}

function resultsAfter(messages: readonly Message[], at: number): ToolResult[] {
  const next = messages.findIndex((message, index) => index > at && message.role === "assistant");
  return messages.slice(at + 1, next === -1 ? undefined : next).filter((message) => message.role === "tool");
}

function convertTurn(
  { parts }: AssistantMessage,
  results: ToolResult[],
  { isOwn, idFor }: { isOwn: boolean; idFor: (id: string) => string },
): LanguageModelV3Message[] {
  const said: Content<"assistant"> = [];
  const answers: Content<"tool"> = [];
  const shownImages: Image[] = [];
  for (const part of parts) {
    const providerOptions = isOwn ? (part.vendor as SharedV3ProviderOptions | undefined) : undefined;
    if (part.type !== "call") {
      // Providers refuse an empty text, unless it carries a signature.
      const isWanted = part.type === "text" ? part.text.trim() !== "" || providerOptions : isOwn;
      if (isWanted) said.push({ type: part.type, text: part.text, providerOptions });
      continue;
    }
    const call = { toolCallId: idFor(part.id), toolName: part.name };
    const isObject = typeof part.input === "object" && part.input !== null && !Array.isArray(part.input);
    said.push({ type: "tool-call", ...call, input: isObject ? part.input : {}, providerOptions });
    const found = results.findIndex(({ id }) => id === part.id);
    const [{ text, failed, images = [] } = NO_RESULT] = found === -1 ? [] : results.splice(found, 1);
    shownImages.push(...images);
    answers.push({
      type: "tool-result",
      ...call,
      output: { type: failed ? "error-text" : "text", value: text },
    });
  }
  if (!said.some(({ type }) => type !== "reasoning")) return [];
  return [
    { role: "assistant", content: said },
    ...(answers.length > 0 ? [{ role: "tool" as const, content: answers }] : []),
    // Few wires take an image in a result, and all take one from the user.
    ...(shownImages.length > 0 ? convertUserMessage(RESULT_IMAGES, shownImages) : []),
  ];
}
