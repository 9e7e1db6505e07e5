/** Orders by code unit, so that output is the same in every locale. */
export function compareText(left: string, right: string): number {
  if (left === right) return 0;
  return left < right ? -1 : 1;
}

/** How many of some numbers, sorted from low to high, are below a value. It is a binary search. */
export function countBelow(sorted: ArrayLike<number>, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of some items, which are sorted by a key, have a key below `value`. */
export function countBefore<Item>(
  sorted: readonly Item[],
  value: number,
  getKey: (item: Item) => number,
): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (getKey(sorted[middle] as Item) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
