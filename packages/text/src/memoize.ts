/** Gives a function that computes the result for each key once. It keeps them all, so it shouldn't outlive a query. */
export function memoize<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}

/** Keeps only the result for the last key. */
export function memoizeLast<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let last: { key: Key; result: Result } | undefined;
  return (key) => {
    // An equal key takes the old one's place, since a long text is compared at once only with itself.
    last = { key, result: last && last.key === key ? last.result : compute(key) };
    return last.result;
  };
}
