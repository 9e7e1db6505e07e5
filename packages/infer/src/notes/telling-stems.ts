import { collectStems, foldCase } from "@gromit/text/internal";
import { FILLER, NEGATIONS, PREPOSITIONS, QUALIFIERS, VAGUE_WORDS } from "./word-tables.js";

/** A shorter one, such as `iOS`, is as likely a plain word. */
const MIN_NAME_LENGTH = 7;

let weakStems: ReadonlySet<string> | undefined;

/** The stems that tell what a text is about. */
export function listTellingStems(text: string): string[] {
  return [...collectStems(text)].filter(isTelling);
}

/** The same, each with a word of the text that has it. */
export function mapTellingWords(text: string): Map<string, string> {
  const words = foldCase(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Map(words.flatMap((word) => listTellingStems(word).map((stem) => [stem, word] as const)));
}

function isTelling(stem: string): boolean {
  weakStems ??= collectStems([FILLER, PREPOSITIONS, NEGATIONS, QUALIFIERS, VAGUE_WORDS].flat().join(" "));
  return !weakStems.has(stem) && !/^[a-z\d]$/.test(stem);
}

/** The words that can only be names in code, such as `retryLoop` and `MAX_RETRIES`. */
export function listCodeNames(text: string): string[] {
  const words = text.match(/\w+/g) ?? [];
  return [
    ...new Set(words.filter((word) => word.length >= MIN_NAME_LENGTH && /[a-z][A-Z]|[^_]_[^_]/.test(word))),
  ];
}
