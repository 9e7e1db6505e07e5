import { collectStems } from "@gromit/text/internal";

/** A sentence repeats another that has this share of its words. */
const REPEATED_SHARE = 0.8;
/** Comparing is quadratic, so only so many sentences are remembered. */
const MAX_REMEMBERED = 2000;

export interface SentenceMemory {
  add(sentence: string): void;
  /** Whether an earlier sentence says the same, in nearly the same words. */
  has(sentence: string): boolean;
}

export function createSentenceMemory(): SentenceMemory {
  const known: Set<string>[] = [];
  return {
    add(sentence) {
      if (known.length < MAX_REMEMBERED) known.push(collectStems(sentence));
    },
    has(sentence) {
      const stems = [...collectStems(sentence.replace(/\b(?:please|you|your)\b|\bhttps?:\S+/gi, ""))];
      const isSaidBy = (other: Set<string>) =>
        stems.filter((stem) => other.has(stem)).length >= stems.length * REPEATED_SHARE;
      return known.some(isSaidBy);
    },
  };
}
