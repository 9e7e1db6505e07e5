import { getFileName } from "@gromit/text/internal";
import { stem } from "./stem.js";
import { STOP_WORDS } from "./stop-words.js";

/** Raise this when the same text would give other terms. */
export const TERMS_VERSION = 4;

/** Longer words are hashes or encoded data. */
const MAX_WORD_LENGTH = 80;

// Loose and quick, since it runs over every byte. `splitWord` does the careful work, once for each word.
const WORD = /[\w\u00c0-\u1fff\u3040-\ud7ff\uf900-\ufdff]+/g;
/** For each character that has been seen: 1 if it is in a word, and -1 if not. */
const IN_WORD = new Int8Array(1 << 16);
/** Most words are one part, and need none of the splitting. */
const PLAIN_WORD = new RegExp(`^[A-Za-z][a-z]{1,${MAX_WORD_LENGTH - 1}}$`);
/** Gives the parts that `PART` does for ASCII, and is far quicker to compile. */
const ASCII_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g;
const PART = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+\d*|\d+/gu;
/** Scripts that put no space between words. */
const UNSPACED = /[\u0e00-\u0e7f\u3040-\ud7ff\uf900-\ufaff]+/g;

export function splitIntoWords(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function isUnspaced(term: string): boolean {
  return term.search(UNSPACED) !== -1;
}

export function isWordCharacter(code: number): boolean {
  if (IN_WORD[code] === 0) IN_WORD[code] = splitIntoWords(String.fromCharCode(code)).length || -1;
  return IN_WORD[code] === 1;
}

/** An identifier's parts, and the whole of it if it has several, so that `url_for` and `urlFor` meet. */
export function splitWord(word: string): { parts: string[]; whole?: string } {
  const parts: string[] = [];
  if (PLAIN_WORD.test(word)) {
    addPart(parts, word.toLowerCase());
    return { parts, whole: undefined };
  }
  const isAscii = !/\W/.test(word);
  const spaced = isAscii ? word : word.replace(UNSPACED, (run) => takePairs(parts, run));
  if (spaced.length > MAX_WORD_LENGTH) return { parts, whole: undefined };

  const found = isAscii ? word.match(ASCII_PART) : withoutAccents(spaced).match(PART);
  if (!found) return { parts, whole: undefined };
  let joined = "";
  for (let at = 0; at < found.length; at++) {
    const part = (found[at] ?? "").toLowerCase();
    joined += part;
    if (part.length > 1 && !/^\d{7}/.test(part)) addPart(parts, part);
  }
  return { parts, whole: found.length > 1 ? stem(joined) : undefined };
}

function addPart(parts: string[], part: string): void {
  if (!STOP_WORDS.has(part)) parts.push(stem(part));
}

/** Text with no spaces is indexed as overlapping pairs of characters. Gives what stands for it in its word. */
function takePairs(parts: string[], run: string): string {
  for (let at = 0; at < Math.max(1, run.length - 1); at++) parts.push(run.slice(at, at + 2));
  return "_";
}

export function termsOfWord(word: string): string[] {
  const { parts, whole } = splitWord(word);
  return whole ? [...parts, whole] : parts;
}

/** Stands for exactly this spelling of a defined name, a path or a commit's id. No word gives such a term. */
export function exactTerm(name: string): string {
  return `=${name}`;
}

/** A file's name as an identifier: `dev-server.ts` names the same thing as `devServer`, and `.eslintrc` as `eslint`. */
export function getPathStem(path: string): string {
  return getFileName(path)
    .replace(/(?<=.)\.\w+$/, "")
    .replace(/^\.(\w+)rc$/, "$1")
    .replaceAll("-", "_");
}

/** How often each term occurs, in order of first occurrence. */
export function countTerms(text: string, known = new Map<string, string[]>()): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of splitIntoWords(text)) {
    const terms = known.get(word) ?? termsOfWord(word);
    known.set(word, terms);
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  return counts;
}

/** Spells a word as an identifier would: `café` as `cafe`, and `Größe` as `Groesse`. */
function withoutAccents(word: string): string {
  const isUpper = word === word.toUpperCase();
  return word
    .normalize("NFD")
    .replace(/(?<=[aou])\u0308/gi, isUpper ? "E" : "e")
    .replaceAll("ß", "ss")
    .replace(/[\u0300-\u036f]/g, "");
}
