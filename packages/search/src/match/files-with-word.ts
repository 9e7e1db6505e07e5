import type { Corpus } from "../store/corpus.js";
import { splitIntoWords, termsOfWord } from "../terms/terms.js";

/** The files that have every term of a word. Stemming and case make that more than those that have the word. */
export function findFilesWithWord(corpus: Corpus, word: string): number[] {
  // An identifier's last term is the whole of it, which says more than its parts together.
  const terms = splitIntoWords(word).flatMap((part) => termsOfWord(part).slice(-1));
  let holders: number[] | undefined;
  for (const term of terms) {
    const before = holders && new Set(holders);
    const files = corpus.listFilesWith(term);
    holders = before ? files.filter((file) => before.has(file)) : files;
  }
  return holders ?? [...corpus.files.keys()];
}
