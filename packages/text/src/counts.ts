/** "1 file", "1,200 files". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  // bounded input: a number is written with at most 21 digits.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : nouns}`;
}

/** "a, b and 3 more". */
export function listSome(items: readonly string[], most: number): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
