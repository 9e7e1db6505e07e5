import type { Query } from "../query/parse-query.js";
import { findDefiners } from "../signals/words.js";
import type { Corpus } from "../store/corpus.js";
import { termsOfWord } from "../terms/terms.js";

/** Short words are one letter from many others: "stripe" is no slip for `stride`, unless it is written as a name. */
const MIN_LENGTH = { name: 5, plainWord: 8 };
const MAX_LENGTH = 40;
/** A word costs some fifty look-ups for each of its letters. */
const MAX_WORDS = 2;
const LOWER_CASE = "abcdefghijklmnopqrstuvwxyz";
const UPPER_CASE = LOWER_CASE.toUpperCase();

/** For the words of a short query that no file has, the name in the source that is one edit away. */
export function findCorrections(corpus: Corpus, query: Query): Map<string, string> {
  const corrections = new Map<string, string>();
  if (!query.isShort || query.isOutput) return corrections;
  const unknown = [...query.names]
    .filter(([word, sureness]) => {
      const minLength = query.symbol || sureness === 1 ? MIN_LENGTH.name : MIN_LENGTH.plainWord;
      return word.length >= minLength && word.length <= MAX_LENGTH && isInNoFile(corpus, word);
    })
    .sort(([, left], [, right]) => right - left);
  for (const [word] of unknown.slice(0, MAX_WORDS)) {
    const name = findDefined(corpus, listShuffles(word)) ?? findDefined(corpus, listRespellings(word));
    if (name) corrections.set(word, name);
  }
  return corrections;
}

function isInNoFile(corpus: Corpus, word: string): boolean {
  const term = termsOfWord(word).at(-1);
  if (term === undefined || corpus.holdersOf(term) > 0) return false;
  let isInPath = false;
  corpus.visitPaths(term, () => {
    isInPath = true;
  });
  return !isInPath;
}

/** Of several names, the one that most files use. */
function findDefined(corpus: Corpus, names: readonly string[]): string | undefined {
  const countUsers = (name: string) => corpus.holdersOf(termsOfWord(name).at(-1) ?? "");
  return names
    .filter((name) => findDefiners(corpus, name).some((file) => corpus.files[file]?.role === "source"))
    .sort((left, right) => countUsers(right) - countUsers(left))[0];
}

/** With a letter dropped, or two swapped. Digits stay, since `parseV3` is no slip for `parseV2`. */
function listShuffles(word: string): string[] {
  return [...word].flatMap((letter, at) => {
    const [start, next = "", rest] = [word.slice(0, at), word[at + 1], word.slice(at + 2)];
    return /\d/.test(letter) ? [] : [start + next + rest, start + next + letter + rest];
  });
}

/** With a letter added, or changed for another of its case. */
function listRespellings(word: string): string[] {
  const isSnakeCase = word.includes("_");
  const ownCase = /[a-z]/.test(word) ? LOWER_CASE : UPPER_CASE;
  const added = isSnakeCase ? `${ownCase}_` : LOWER_CASE + UPPER_CASE;
  return [...word, ""].flatMap((letter, at) => {
    const others = letter ? ([LOWER_CASE, UPPER_CASE].find((letters) => letters.includes(letter)) ?? "") : "";
    return [
      ...[...added].map((other) => word.slice(0, at) + other + word.slice(at)),
      ...[...others].map((other) => word.slice(0, at) + other + word.slice(at + 1)),
    ];
  });
}
