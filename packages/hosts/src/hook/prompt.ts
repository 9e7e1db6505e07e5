import { classifyPrompt } from "@gromit/text/internal/prompt";

/** For the host itself: a slash command, a shell command or a note. */
const COMMAND = /^[/!#]\S/;
/** Fewer words may be a search to `brief`, but to an agent they are mostly a reply. */
const MIN_WORDS = 3;

/** Whether a prompt is worth a packet. An overview isn't, since a session starts with the guide. */
export function needsCode(prompt: string): boolean {
  const start = prompt.trim().slice(0, 2000);
  // Chinese and Japanese have about two characters to a word, and no spaces.
  const words = (start.match(/[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]+/g) ?? []).length;
  if (COMMAND.test(start) || words < MIN_WORDS) return false;
  const kind = classifyPrompt(start);
  return kind === "task" || kind === "question";
}
