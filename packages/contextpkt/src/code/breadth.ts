import type { CodeSearch } from "../contract.js";

/** In files to a commit. */
const BREADTH = { usual: 2, most: 4 };

/** Likelihoods are shares of one file, while a change that has several needs each. This is what to multiply them by. */
export function scaleForBreadth({ breadth = BREADTH.usual }: CodeSearch): number {
  return Math.min(breadth, BREADTH.most) / BREADTH.usual;
}
