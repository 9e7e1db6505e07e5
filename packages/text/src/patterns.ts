// A long regular expression is built from short ones, so that each part has a line and can have a name.

/** Matches where any of the parts does. Their own flags are dropped. */
export function matchAny(parts: readonly RegExp[], flags?: string): RegExp {
  return new RegExp(parts.map(({ source }) => source).join("|"), flags);
}

/** Matches the parts one after another. Their own flags are dropped, and their groups are numbered through. */
export function matchInOrder(parts: readonly RegExp[], flags?: string): RegExp {
  return new RegExp(parts.map(({ source }) => `(?:${source})`).join(""), flags);
}

/** Matches a text that is one of some words, which white space parts. A word is a pattern, so `tests?` is two. */
export function matchOneWord(words: string, flags?: string): RegExp {
  return new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`, flags);
}
