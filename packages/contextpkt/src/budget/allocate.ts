import type { Candidate } from "./candidate.js";
import type { Fill, Filled } from "./fill.js";

/** The main section, usually the code, gets this much if it needs it, however long the others are. */
const MAIN_SHARE = 0.45;
/** The extra sections together get no more than this while the main one wants room. */
const EXTRA_SHARE = 0.25;

/** Shares `available` tokens among the sections. */
export function allocate(
  candidates: readonly Candidate[],
  available: number,
  fill: Fill,
): Map<Candidate, Filled> {
  const filled = new Map<Candidate, Filled>();
  const inTier = (tier: Candidate["tier"]) => candidates.filter((candidate) => candidate.tier === tier);
  const free = () => available - [...filled.values()].reduce((sum, { cost }) => sum + cost, 0);
  const needOf = (candidate: Candidate) => fill(candidate, available).cost;

  /** Equal shares, smallest need first, so that what one doesn't use passes to the rest. */
  function share(sections: readonly Candidate[], tokens: number): void {
    let left = tokens;
    const byNeed = sections
      .map((section) => ({ section, need: needOf(section) }))
      .sort((left, right) => left.need - right.need);
    for (const [index, { section }] of byNeed.entries()) {
      const result = fill(section, left / (byNeed.length - index));
      filled.set(section, result);
      left -= result.cost;
    }
  }

  const mainNeed = inTier("main").reduce((sum, section) => sum + needOf(section), 0);
  const reserved = Math.min(mainNeed, available * MAIN_SHARE);
  share(inTier("core"), available - reserved);
  const isCoreWhole = [...filled].every(([{ items }, { chosen }]) =>
    items.every((item) => chosen.get(item) === item),
  );
  share(inTier("extra"), isCoreWhole ? Math.min(free() - reserved, available * EXTRA_SHARE) : 0);
  share(inTier("main"), isCoreWhole ? free() : reserved);

  for (const section of [...inTier("core"), ...inTier("main"), ...inTier("extra")]) {
    filled.set(section, fill(section, (filled.get(section)?.cost ?? 0) + free()));
  }
  return filled;
}
