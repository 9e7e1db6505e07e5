/** How much each kind of evidence counts, of those that a task gave. */
const WEIGHTS = { proof: 0.6, edits: 0.2, kept: 0.2 };

export type Tally = ReturnType<typeof createTally>;

/** Gathers what became of a task, for the router. What the model says of itself plays no part. */
export function createTally() {
  const results: Record<keyof typeof WEIGHTS, boolean[]> = { proof: [], edits: [], kept: [] };
  return {
    proof: (passed: boolean) => void results.proof.push(passed),
    edit: (applied: boolean) => void results.edits.push(applied),
    verdict: (kept: boolean) => void results.kept.push(kept),

    /** From 0 to 1. Undefined if nothing happened that could tell. */
    value(): number | undefined {
      if (results.proof.at(-1) === false) return 0;
      const parts = Object.entries(WEIGHTS).flatMap(([kind, weight]) => {
        const own = results[kind as keyof typeof WEIGHTS];
        return own.length > 0 ? { weight, share: own.filter(Boolean).length / own.length } : [];
      });
      const total = parts.reduce((sum, { weight }) => sum + weight, 0);
      return total > 0
        ? parts.reduce((sum, { weight, share }) => sum + weight * share, 0) / total
        : undefined;
    },
  };
}
