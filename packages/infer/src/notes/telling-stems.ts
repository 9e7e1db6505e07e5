import { collectStems } from "@gromit/text/internal";
import { FILLER, NEGATIONS, PREPOSITIONS, QUALIFIERS, VAGUE_WORDS } from "./word-tables.js";

/** A shorter one, such as `iOS`, is as likely a plain word. */
const MIN_NAME_LENGTH = 7;

let weakStems: ReadonlySet<string> | undefined;

/** The stems that tell what a text is about. */
export function listTellingStems(text: string): string[] {
  weakStems ??= collectStems([FILLER, PREPOSITIONS, NEGATIONS, QUALIFIERS, VAGUE_WORDS].flat().join(" "));
  return [...collectStems(text)].filter((stem) => !weakStems?.has(stem) && !/^[a-z\d]$/.test(stem));
}

/** The words that can only be names in code, such as `retryLoop` and `MAX_RETRIES`, in lower case. */
export function listCodeNames(text: string): string[] {
  const words = text.match(/\w+/g) ?? [];
  const names = words.filter((word) => /[a-z][A-Z]|[^_]_[^_]/.test(word) && word.length >= MIN_NAME_LENGTH);
  return [...new Set(names.map((name) => name.toLowerCase()))];
}
