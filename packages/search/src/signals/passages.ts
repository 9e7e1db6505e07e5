import type { Span } from "../contract.js";
import type { Reader } from "../match/reader.js";
import type { Matches } from "../match/scan.js";
import { lengthPenalty, rarity, saturate } from "../rank/bm25.js";
import { add, createScores, type RankingContext, type Scores } from "../rank/ranking-context.js";

/** Where a file has no definitions, this many lines stand for one. */
const WINDOW_LINES = 30;
const USUAL_FILE_LENGTH = 2000;

/** Whether the query's words stand together in a file: side by side, in one definition, or as its name. */
export function scoreProximity(
  context: RankingContext,
  reader: Reader,
  candidates: readonly number[],
): Record<"phrases" | "bestPassage" | "definitionName", Scores> {
  const rarities = ratePhrases(
    reader,
    candidates.filter((file) => context.wanted[file]),
  );
  const worth = reader.worth.slice();
  reader.vocabulary.phrases.forEach(({ inTitle }, place) => {
    worth[place] = (rarities[place] ?? 0) * (inTitle ? 1 : 0.5);
  });

  const phrases = createScores(context);
  const bestPassage = createScores(context);
  const definitionName = createScores(context);
  for (const file of candidates) {
    const matches = reader.findMatches(file);
    const best =
      matches.definitions.length > 0
        ? scoreDefinitions(reader, matches, worth)
        : { name: 0, passage: scoreWindows(reader, matches, worth) };
    phrases[file] = scorePairs(reader, matches, rarities);
    bestPassage[file] = best.passage;
    definitionName[file] = best.name;
  }
  return { phrases, bestPassage, definitionName };
}

/** No posting lists a phrase, so its rarity is judged among the candidates. */
function ratePhrases(reader: Reader, files: readonly number[]): Float64Array {
  const holders = new Float64Array(reader.vocabulary.size);
  for (const file of files) {
    for (const phrase of new Set(reader.findMatches(file).phrases)) add(holders, phrase, 1);
  }
  return holders.map((count) => rarity(count, files.length));
}

function scorePairs(
  { vocabulary }: Reader,
  { phrases, termsThrough }: Matches,
  rarities: Float64Array,
): number {
  const counts = new Map<number, number>();
  for (const phrase of phrases) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  const penalty = lengthPenalty(termsThrough.at(-1) ?? 0, USUAL_FILE_LENGTH, 0.5);
  let score = 0;
  counts.forEach((count, phrase) => {
    const isPair = vocabulary.phrases.get(phrase)?.terms.length === 2;
    if (isPair) score += (rarities[phrase] ?? 0) * saturate(count / penalty, 1);
  });
  return score;
}

/** The best score of a definition's name, and of its lines and name together. */
function scoreDefinitions(reader: Reader, matches: Matches, worth: Float64Array) {
  const best = { name: 0, passage: 0 };
  let previous: Span | undefined;
  let linesScore = 0;
  for (const definition of matches.definitions) {
    // A line may hold thousands of definitions, and is scored only once.
    if (definition.start !== previous?.start || definition.end !== previous.end)
      linesScore = reader.scoreLines(matches, definition.start, definition.end, worth);
    previous = definition;
    const nameScore = reader.scoreName(definition);
    best.name = Math.max(best.name, nameScore);
    best.passage = Math.max(best.passage, linesScore + nameScore / 2);
  }
  return best;
}

function scoreWindows(reader: Reader, matches: Matches, worth: Float64Array): number {
  let best = 0;
  for (let start = 1; start < matches.hitsThrough.length; start += WINDOW_LINES / 2) {
    best = Math.max(best, reader.scoreLines(matches, start, start + WINDOW_LINES - 1, worth));
  }
  return best;
}
