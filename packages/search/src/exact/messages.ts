import type { Quote } from "../query/literals.js";
import { type ExactSources, listLikelyHolders, listParts, type ScoredLine } from "./holders.js";
import { listOverlaps, type Overlap, readTemplate, splitQuote } from "./message-template.js";
import { findPromisingLines } from "./promising-lines.js";
import { isComment } from "./source-lines.js";

/**
 * Every short task is a bare quote, so it must show more, and may cost less. `words` are the least to have
 * in common, where they are both the whole quote and a whole sentence of the source, one of these, or neither.
 */
const DEMANDS = {
  marked: { scanned: 40, read: 8, termsOnLine: 1, words: { both: 2, one: 3, neither: 5 } },
  reported: { scanned: 16, read: 5, termsOnLine: 2, words: { both: 2, one: 3, neither: 5 } },
  worded: { scanned: 40, read: 8, termsOnLine: 2, words: { both: 3, one: 4, neither: 6 } },
  bare: { scanned: 16, read: 5, termsOnLine: 3, words: { both: 3, one: 4, neither: 6 } },
};
/** A string that starts a line goes on from one that ended the line before. */
const CONTINUED_STRING = /^\s*(?:[+.] ?)?[fr]?["'`]/;
const MAX_CONTINUED_LINES = 4;

/** The lines whose strings have a quote's words in order, whatever values were put between them. */
export async function findMessageLines(sources: ExactSources, { text, form }: Quote): Promise<ScoredLine[]> {
  const { reader, readLines } = sources;
  const demands = DEMANDS[form];
  const isMarked = form === "marked";
  const terms = listParts(text);
  const quote = splitQuote(text);
  if (quote.length < demands.words.both || terms.length < (isMarked ? 1 : 2)) return [];
  const least = Math.min(demands.termsOnLine, terms.length);

  // The index knows each line's terms, so a file is read only if one line has several of the quote's.
  const places = new Set(terms.map((term) => reader.vocabulary.placeOf(term)));
  const promising = listLikelyHolders(sources, { terms, least, limit: demands.scanned })
    .map((file) => ({ file, ...findPromisingLines(reader, file, places, least) }))
    .filter(({ lines }) => lines.length > 0)
    .sort((left, right) => right.worth - left.worth || left.file - right.file);

  function isEnough({ words, isWholeQuote, isWholeSentence }: Overlap): boolean {
    const { both, one, neither } = demands.words;
    return (
      words >= (isWholeQuote && isWholeSentence ? both : isWholeQuote || isWholeSentence ? one : neither)
    );
  }

  const found: ScoredLine[] = [];
  for (const { file, lines } of promising.slice(0, demands.read)) {
    const source = await readLines(file);
    for (const line of lines) {
      const { code, firstLine } = joinContinuedLines(source, line);
      const [best] = listOverlaps(quote, readTemplate(code))
        .filter(isEnough)
        .sort((left, right) => right.words - left.words);
      if (best) {
        const start = firstLine + code.slice(0, best.start).split("\n").length - 1;
        const shared = code.slice(best.start, best.end).replace(/\s+/g, " ");
        found.push({ file, line: start, text: shared, score: best.words + Number(best.isWholeSentence) / 2 });
      } else if (isMarked && isInMarkup(source[line - 1] ?? "", text)) {
        found.push({ file, line, text, score: quote.length });
      }
    }
  }
  return found;
}

/** A line with those around it that its strings go on in. */
function joinContinuedLines(source: readonly string[], line: number): { code: string; firstLine: number } {
  const goesOn = (from: number) =>
    /["'`] ?[+.\\]?$/.test(source[from - 1]?.trimEnd() ?? "") && CONTINUED_STRING.test(source[from] ?? "");
  let [first, last] = [line, line];
  while (line - first < MAX_CONTINUED_LINES && goesOn(first - 1)) first--;
  while (last - line < MAX_CONTINUED_LINES && goesOn(last)) last++;
  return { code: source.slice(first - 1, last).join("\n"), firstLine: first };
}

/** In a template or in JSX, a text has no quotes: it follows a tag, or starts its line. */
function isInMarkup(line: string, text: string): boolean {
  const isSentence = /^[^a-z][^=(){};]*$/.test(text);
  return isSentence && !isComment(line) && (line.includes(`>${text}`) || line.trimStart().startsWith(text));
}
