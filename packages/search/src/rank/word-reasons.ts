import type { SearchOptions } from "../contract.js";
import type { Reader } from "../match/reader.js";
import { findShortestSpelling, hasTerm } from "../terms/spelling.js";
import { isUnspaced, splitIntoWords, termsOfWord } from "../terms/terms.js";
import { findMatchingDefinitions } from "./matching-definitions.js";
import type { RankingContext } from "./ranking-context.js";

const WORDS_PER_REASON = 4;
/** A word is common if more files have it than both of these. */
const COMMON_WORD = { files: 20, share: 0.15 };

/**
 * What a file has of the query: in its path, its definitions and its text. Terms are stems and parts of
 * words, so each is given in the file's own spelling, which a reader can search for.
 */
export async function describeWords(
  {
    context,
    reader,
    readFile,
  }: { context: RankingContext; reader: Reader } & Pick<SearchOptions, "readFile">,
  file: number,
): Promise<string[]> {
  const { vocabulary, worth } = reader;
  const path = context.corpus.files[file]?.path ?? "";
  const { text = "", definitions = [] } = (await readFile?.(path)) ?? {};

  const said = new Set<string>();
  function describe(label: string, words: readonly string[]): string[] {
    const shown = [...new Set(words)].slice(0, WORDS_PER_REASON);
    for (const term of shown.flatMap(termsOfWord)) said.add(term);
    return shown.length > 0 ? [`${label} ${shown.join(", ")}`] : [];
  }
  function listUnsaidTerms(places: Iterable<number>): string[] {
    return [...new Set(places)]
      .filter((place) => worth[place])
      .sort((left, right) => (worth[right] ?? 0) - (worth[left] ?? 0) || left - right)
      .map((place) => vocabulary.terms[place - 1] ?? "")
      .filter((term) => !said.has(term));
  }

  const pathPlaces = splitIntoWords(path)
    .flatMap(termsOfWord)
    .map((term) => vocabulary.placeOf(term));
  const names = findMatchingDefinitions(reader, file).flatMap((place) => definitions[place]?.name ?? []);
  const reasons = [
    ...describe("path has", findSpellings(path, listUnsaidTerms(pathPlaces))),
    ...describe("defines", names),
  ];
  const inText = listUnsaidTerms(reader.findMatches(file).hits);
  if (!readFile) return inText.length > 0 ? [...reasons, "text matches words of the task"] : reasons;
  const telling = inText.filter((term) => isTelling(context, term));
  const worthSaying = telling.length > 0 || reasons.length > 0 ? telling : inText;
  return [...reasons, ...describe("text has", findSpellings(text, worthSaying))];
}

/** Unlike a small number, or `return`. */
function isTelling({ corpus }: RankingContext, term: string): boolean {
  const most = Math.max(COMMON_WORD.files, corpus.files.length * COMMON_WORD.share);
  return corpus.holdersOf(term) <= most && !/^\d{1,2}$/.test(term);
}

/** The shortest word of `text` that has each term, for as many terms as one reason shows. */
function findSpellings(text: string, terms: readonly string[]): string[] {
  const spellings: string[] = [];
  for (const term of terms) {
    if (spellings.length === WORDS_PER_REASON) break;
    if (spellings.some((word) => hasTerm(word, term))) continue;
    // Where words have no spaces between them, a term is two characters as they stand.
    const spelling = isUnspaced(term) && text.includes(term) ? term : findShortestSpelling(text, term);
    if (spelling) spellings.push(spelling);
  }
  return spellings;
}
