import { stem } from "./stem.js";
import { STOP_WORDS } from "./stop-words.js";

/** Raise this when the same text would give other terms. */
export const TERMS_VERSION = 1;

/** Longer words are hashes or encoded data. */
const MAX_WORD_LENGTH = 80;

// Loose and quick, since it runs over every byte. `termsOfWord` does the careful work, once for each word.
const WORD = /[\w\u00c0-\u1fff\u3040-\ud7ff\uf900-\ufdff]+/g;
const PART = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+\d*|\d+/gu;
/** Scripts that put no space between words. */
const UNSPACED = /[\u0e00-\u0e7f\u3040-\ud7ff\uf900-\ufaff]+/g;

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** An identifier's parts, and the whole of it, so that `url_for` and `urlFor` meet. */
export function termsOfWord(word: string): string[] {
  const pairs: string[] = [];
  const spaced = word.replace(UNSPACED, (run) => {
    for (let at = 0; at < Math.max(1, run.length - 1); at++) pairs.push(run.slice(at, at + 2));
    return "_";
  });
  if (spaced.length > MAX_WORD_LENGTH) return pairs;

  const parts = (withoutAccents(spaced).match(PART) ?? []).map((part) => part.toLowerCase());
  const kept = parts.filter((part) => part.length > 1 && !STOP_WORDS.has(part) && !/^\d{7}/.test(part));
  return [...pairs, ...kept.map(stem), ...(parts.length > 1 ? [stem(parts.join(""))] : [])];
}

/** How often each term occurs, in order of first occurrence. */
export function countTerms(text: string, known = new Map<string, string[]>()): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of wordsOf(text)) {
    const terms = known.get(word) ?? termsOfWord(word);
    known.set(word, terms);
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  return counts;
}

function withoutAccents(word: string): string {
  return /^\w*$/.test(word) ? word : word.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}
