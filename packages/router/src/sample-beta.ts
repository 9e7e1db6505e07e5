type Random = () => number;

/** Both shapes must be at least 1. */
export function sampleBeta(alpha: number, beta: number, random: Random): number {
  const successes = sampleGamma(alpha, random);
  return successes / (successes + sampleGamma(beta, random));
}

/** Marsaglia and Tsang's method. */
function sampleGamma(shape: number, random: Random): number {
  const d = shape - 1 / 3;
  for (;;) {
    const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    const cube = (1 + normal / Math.sqrt(9 * d)) ** 3;
    if (cube > 0 && Math.log(1 - random()) <= normal ** 2 / 2 + d * (1 - cube + Math.log(cube)))
      return d * cube;
  }
}
