/** The inverse document frequency. */
export function rarity(holders: number, all: number): number {
  return Math.log(1 + (all - holders + 0.5) / (holders + 0.5));
}

/** Rises from 0 towards 1, and is a half at `half`. */
export function saturate(frequency: number, half: number): number {
  return frequency / (frequency + half);
}

/** What a count is divided by, so that long texts don't win by length alone. */
export function lengthPenalty(length: number, usual: number, strength = 0.75): number {
  return 1 - strength + (strength * length) / usual;
}
