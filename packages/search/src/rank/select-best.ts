/** Sorts in place: highest score first, and the lower number first among equals. */
export function sortByScore(numbers: number[], scores: Float64Array): number[] {
  return numbers.sort((left, right) => (scores[right] ?? 0) - (scores[left] ?? 0) || left - right);
}

/** The first `count` of what `sortByScore` would give. */
export function selectBest(numbers: readonly number[], scores: Float64Array, count: number): number[] {
  // A typed array sorts without calling back, so the threshold is cheap, and few are left to compare.
  const ascending = new Float64Array(numbers.map((number) => scores[number] ?? 0)).sort();
  const threshold = ascending.at(-count) ?? Number.NEGATIVE_INFINITY;
  const best = numbers.filter((number) => (scores[number] ?? 0) >= threshold);
  return sortByScore(best, scores).slice(0, count);
}
