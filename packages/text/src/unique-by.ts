/** The first item with each key, in the order given. */
export function uniqueBy<Item>(items: readonly Item[], getKey: (item: Item) => unknown): Item[] {
  const keys = new Set<unknown>();
  return items.filter((item) => !keys.has(getKey(item)) && keys.add(getKey(item)));
}
