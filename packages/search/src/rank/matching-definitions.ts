import type { Reader } from "../match/reader.js";

const MAX_DEFINITIONS = 5;
const MIN_SHARE_OF_BEST = 0.5;

/** The places, among a file's definitions, of those whose names match best. */
export function findMatchingDefinitions(reader: Reader, file: number): number[] {
  return reader
    .matchesOf(file)
    .definitions.map((definition, place) => ({ place, score: reader.scoreName(definition) }))
    .sort((left, right) => right.score - left.score)
    .filter(({ score }, _, [best]) => score > 0 && score >= (best?.score ?? 0) * MIN_SHARE_OF_BEST)
    .slice(0, MAX_DEFINITIONS)
    .map(({ place }) => place);
}
