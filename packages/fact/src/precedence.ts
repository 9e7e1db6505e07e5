import type { Category } from "./contract.js";

const AUTHORITY: Record<Category, number> = { declared: 0, observed: 1, inferred: 2 };

/** Sorts the highest authority first: declared, then observed, then inferred. */
function byAuthority(left: { category: Category }, right: { category: Category }): number {
  return AUTHORITY[left.category] - AUTHORITY[right.category];
}

/** Keeps, for each subject, the first item of the highest authority. */
export function strongestPerSubject<T extends { category: Category }>(
  items: readonly T[],
  subjectOf: (item: T) => string,
): T[] {
  const winners = new Map<string, T>();
  for (const item of items.toSorted(byAuthority)) {
    if (!winners.has(subjectOf(item))) winners.set(subjectOf(item), item);
  }
  return [...winners.values()];
}
