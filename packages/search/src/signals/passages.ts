import type { Reader } from "../match/reader.js";
import type { Matches } from "../match/scan.js";
import { lengthPenalty, rarity, saturate } from "../rank/bm25.js";
import { add, noScores, raise, type Scope, type Scores } from "../rank/scope.js";

/** Where a file has no definitions, this many lines stand for one. */
const WINDOW_LINES = 30;
const USUAL_FILE_LENGTH = 2000;

/** Whether the query's words stand together in a file: side by side, in one definition, or as its name. */
export function passageSignals(
  scope: Scope,
  reader: Reader,
  candidates: readonly number[],
): Record<"phrases" | "bestPassage" | "definitionName", Scores> {
  const [phrases, bestPassage, definitionName] = [noScores(scope), noScores(scope), noScores(scope)];
  const { vocabulary } = reader;
  const counted = candidates.map((file) => ({ file, counts: countPhrases(reader.matchesOf(file), reader) }));

  // No posting lists a phrase, so its rarity is judged among the candidates.
  const wanted = counted.filter(({ file }) => scope.wanted[file]);
  const holders = new Float64Array(vocabulary.size);
  for (const { counts } of wanted) for (const phrase of counts.keys()) add(holders, phrase, 1);
  const rarities = holders.map((count) => rarity(count, wanted.length));
  const worth = reader.worth.slice();
  for (const [place, { inTitle }] of vocabulary.phrases)
    worth[place] = (rarities[place] ?? 0) * (inTitle ? 1 : 0.5);

  for (const { file, counts } of counted) {
    const matches = reader.matchesOf(file);
    const penalty = lengthPenalty(matches.termsThrough.at(-1) ?? 0, USUAL_FILE_LENGTH, 0.5);
    for (const [phrase, count] of counts) {
      if (vocabulary.phrases.get(phrase)?.terms.length === 2)
        add(phrases, file, (rarities[phrase] ?? 0) * saturate(count / penalty, 1));
    }
    // A line may hold thousands of definitions, and is scored only once.
    let scored = { start: 0, end: 0, score: 0 };
    for (const definition of matches.definitions) {
      const { start, end } = definition;
      if (start !== scored.start || end !== scored.end)
        scored = { start, end, score: reader.scoreLines(matches, definition, worth) };
      const name = reader.scoreName(definition);
      raise(definitionName, file, name);
      raise(bestPassage, file, scored.score + name / 2);
    }
    for (
      let start = 1;
      matches.definitions.length === 0 && start < matches.hitsThrough.length;
      start += WINDOW_LINES / 2
    ) {
      raise(bestPassage, file, reader.scoreLines(matches, { start, end: start + WINDOW_LINES - 1 }, worth));
    }
  }
  return { phrases, bestPassage, definitionName };
}

function countPhrases({ hits }: Matches, { vocabulary }: Reader): Map<number, number> {
  const counts = new Map<number, number>();
  for (const place of hits)
    if (place > vocabulary.terms.length) counts.set(place, (counts.get(place) ?? 0) + 1);
  return counts;
}
