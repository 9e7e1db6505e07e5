import { matchAny } from "@gromit/text/internal";

const COMMAND = /^[/!#]\S/;
/** Answers, thanks, and errands that need no code. */
const NO_TASK = matchAny(
  [
    /^(?:y(?:es|ep|eah)?|no(?:pe)?|ok(?:ay)?|sure|hi|hello)\b/,
    /^(?:thanks?|thank you|great|good|nice|perfect|lgtm|looks good|sounds good)\b/,
    /^(?:go (?:on|ahead)|continue|proceed|do (?:it|that)|try again|stop|wait)\b/,
    /^(?:please |now )?(?:commit|push)\b/,
  ],
  "i",
);
/** A prompt that is this long has a task in it, however it starts. */
const LONG_WORDS = 12;
const MIN_WORDS = 3;

export function readsAsTask(prompt: string): boolean {
  const text = prompt.trim().slice(0, 2000);
  // Chinese and Japanese have about two characters to a word, and no spaces.
  const words = (text.match(/[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]+/g) ?? []).length;
  return !COMMAND.test(text) && words >= (NO_TASK.test(text) ? LONG_WORDS : MIN_WORDS);
}
