import { BYTES_PER_TOKEN } from "@gromit/text/internal";
import { classifyPrompt, pointsBack } from "@gromit/text/internal/prompt";
import type { Conversation } from "./conversation.js";
import type { Driver } from "./driver.js";
import { computeRoom } from "./room.js";

const PACKET = { least: 400, most: 8000 };

interface Request {
  readonly prompt: string;
  /** Those that the user named. */
  readonly files?: readonly string[];
  readonly signal?: AbortSignal;
}

/** A prompt with what the model needs for it, and doesn't have yet: a packet if it is a task, and rules. */
export async function buildOpening(
  conversation: Conversation,
  driver: Driver,
  { prompt, files = [], signal }: Request,
): Promise<string> {
  const { toolContext, ruleDelivery, messages, emit } = conversation;
  const isFollowUp = messages.some(({ role }) => role === "assistant");
  const ruleRoom = computeRoom("result", driver) * BYTES_PER_TOKEN;
  const isAboutNewCode = classifyPrompt(prompt) !== "no-task" && !(isFollowUp && pointsBack(prompt));
  // An errand such as "commit it" needs no code, but the project's own rules still hold for it.
  if (!isAboutNewCode && files.length === 0) return prompt + (await ruleDelivery.deliver(["."], ruleRoom));

  const budget = Math.max(PACKET.least, Math.min(PACKET.most, computeRoom("packet", driver)));
  const isUnasked = isFollowUp && files.length === 0;
  const { packet, text, hasNewCode, rulesFor } = await toolContext.packets.compile(prompt, {
    budget,
    files,
    isUnasked,
    signal,
  });
  if (isFollowUp && !hasNewCode) return prompt;

  const shown = packet.files.filter(({ ranges }) => ranges.length > 0).map(({ path }) => path);
  emit({ type: "packet", tokens: await toolContext.memory.countTokens(text), files: shown });
  await toolContext.packets.noteDelivery(packet, text);
  return `${prompt}\n\n${text}${await ruleDelivery.deliver(rulesFor, ruleRoom)}`;
}
