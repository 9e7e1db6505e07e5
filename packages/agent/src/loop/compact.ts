import type { Message } from "@gromit/models/contract";
import { cutText } from "@gromit/text";

/** Few tokenizers need more tokens than this gives for code. */
export const BYTES_PER_TOKEN = 3;
const MAX_LINE = 1500;

export const sizeOf = (value: unknown) =>
  Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);

/** Where the newest messages that fit in `tokens` begin. It is never between a call and its results, nor at the start. */
export function cutPoint(messages: readonly Message[], tokens: number): number {
  let cut = messages.length;
  for (let [at, size] = [messages.length - 1, 0]; at > 0; at--) {
    size += sizeOf(messages[at]);
    if (size > tokens) break;
    if (messages[at]?.role !== "tool") cut = at;
  }
  return cut;
}

/** The messages as text of at most about `tokens`. What the user said is the last to go, and then the newest. */
export function transcriptOf(messages: readonly Message[], tokens: number): string {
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
      const fits = sizeOf(lines[at]) <= room;
      if (fits) room -= sizeOf(lines[at]);
      return fits;
    });
  return lines.filter((_, at) => kept.includes(at)).join("\n\n");
}
