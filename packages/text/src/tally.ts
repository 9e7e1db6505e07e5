import { compareText } from "./order.js";

/** Totals by key, largest first. */
export function tally<T, Key extends string>(
  items: readonly T[],
  keyOf: (item: T) => Key,
  amountOf: (item: T) => number = () => 1,
): [Key, number][] {
  const totals = new Map<Key, number>();
  for (const item of items) totals.set(keyOf(item), (totals.get(keyOf(item)) ?? 0) + amountOf(item));
  return [...totals].sort(
    ([leftKey, left], [rightKey, right]) => right - left || compareText(leftKey, rightKey),
  );
}
