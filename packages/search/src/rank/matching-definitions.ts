import type { Reader } from "../match/reader.js";

const MAX_DEFINITIONS = 5;
const MIN_SHARE_OF_BEST = 0.5;

/** The places, among a file's definitions, of those whose names match best. */
export function findMatchingDefinitions(reader: Reader, file: number): number[] {
  const matching: { place: number; score: number }[] = [];
  reader.findMatches(file).definitions.forEach((definition, place) => {
    const score = reader.scoreName(definition);
    if (score > 0) matching.push({ place, score });
  });
  matching.sort((left, right) => right.score - left.score);
  const leastScore = (matching[0]?.score ?? 0) * MIN_SHARE_OF_BEST;
  return matching
    .slice(0, MAX_DEFINITIONS)
    .filter(({ score }) => score >= leastScore)
    .map(({ place }) => place);
}
