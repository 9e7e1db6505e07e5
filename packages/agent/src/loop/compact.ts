import { isGromitError } from "@gromit/errors";
import type { Message } from "@gromit/models/contract";
import { cutText } from "@gromit/text";
import { BYTES_PER_TOKEN } from "@gromit/text/internal";
import type { Conversation } from "./conversation.js";
import type { Driver } from "./driver.js";
import { SUMMARISE } from "./prompts.js";
import { computeRoom, estimateSize, FIXED_TOKENS } from "./room.js";

const MAX_LINE = 1500;
const MAX_SUMMARY_TOKENS = 2000;

interface Request {
  readonly goal: string;
  readonly unproven?: Iterable<string>;
  /** The user asked for it, so the newest messages go too. */
  readonly isAsked?: boolean;
  /** What the user wants the summary to keep. */
  readonly focus?: string;
  readonly signal?: AbortSignal;
}

/** Puts a summary in the place of the older messages. False if there are too few, or a hook forbids it. */
export async function compact(
  { messages, shared, ruleDelivery, emit, forget, save }: Conversation,
  driver: Driver,
  { goal, unproven = [], isAsked, focus, signal }: Request,
): Promise<boolean> {
  // The newest prompt is never summarised before the model has seen it.
  const seenCount = messages.length - Number(messages.at(-1)?.role === "user");
  const cut = isAsked
    ? messages.length
    : Math.min(cutPoint(messages, computeRoom("kept", driver)), seenCount);
  if (cut < 2 || (await shared.runHooks("pre_compact", {}, signal)).denial) return false;

  const older = messages.slice(0, cut);
  const maxTokens = Math.min(MAX_SUMMARY_TOKENS, computeRoom("summary", driver));
  const text = formatTranscript(older, computeRoom("transcript", driver));
  const system = focus ? `${SUMMARISE}\nAbove all, keep this: ${focus}` : SUMMARISE;
  // Only a task that can't go on otherwise makes do without the model's summary.
  const reply = await driver
    .generate({ system, messages: [{ role: "user", text }], maxTokens, signal })
    .catch((error) => (isGromitError(error) && !isAsked ? undefined : Promise.reject(error)));
  if (reply) shared.spend(reply.usage);
  const summary = reply?.text.trim() || formatTranscript(older, maxTokens);

  forget();
  const length = computeRoom("result", driver) * BYTES_PER_TOKEN;
  const rules = await ruleDelivery.deliver([...unproven], length);
  messages.splice(0, cut, {
    role: "user",
    text: `The task:\n${cutText(goal, length)}\n\nThe work so far, in summary:\n${summary}${rules}`,
    shown: `Earlier, in summary:\n${summary}`,
  });
  emit({ type: "compacted", messages: cut });
  emit({ type: "context", tokens: FIXED_TOKENS + estimateSize(messages), size: driver.contextSize() });
  await save();
  return true;
}

/** Where the newest messages that fit in `tokens` begin. It is never between a call and its results, nor at the start. */
function cutPoint(messages: readonly Message[], tokens: number): number {
  let cut = messages.length;
  for (let [at, size] = [messages.length - 1, 0]; at > 0; at--) {
    size += estimateSize(messages[at]);
    if (size > tokens) break;
    if (messages[at]?.role !== "tool") cut = at;
  }
  return cut;
}

/** The messages as text of at most about `tokens`. What the user said is the last to go, and then the newest. */
function formatTranscript(messages: readonly Message[], tokens: number): string {
  const lines = messages.map((message) => {
    if (message.role !== "assistant")
      return `${message.role}: ${cutText(message.text, message.role === "user" ? 3 * MAX_LINE : MAX_LINE)}`;
    const parts = message.parts.map((part) =>
      part.type === "call"
        ? `${part.name}(${JSON.stringify(part.input)})`
        : part.type === "text"
          ? part.text
          : "",
    );
    return `agent: ${cutText(parts.join(" "), MAX_LINE)}`;
  });
  const isUsers = (at: number) => Number(messages[at]?.role === "user");
  let room = tokens;
  const kept = [...lines.keys()]
    .sort((left, right) => isUsers(right) - isUsers(left) || right - left)
    .filter((at) => {
      const fits = estimateSize(lines[at]) <= room;
      if (fits) room -= estimateSize(lines[at]);
      return fits;
    });
  return lines.filter((_, at) => kept.includes(at)).join("\n\n");
}
