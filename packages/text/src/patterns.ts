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

/** What the one `*` of a pattern stands for in a name, which is "" if it has none. Undefined if they don't match. */
export function matchStar(pattern: string, name: string): string | undefined {
  const star = pattern.indexOf("*");
  if (star === -1) return pattern === name ? "" : undefined;
  const [before, after] = [pattern.slice(0, star), pattern.slice(star + 1)];
  const isMatch = name.length >= pattern.length && name.startsWith(before) && name.endsWith(after);
  return isMatch ? name.slice(before.length, name.length - after.length) : undefined;
}

/** Whether a text has a part between two characters that fit. At either end of the text, the character is "". */
export function hasBetween(
  text: string,
  part: string,
  { before, after }: { readonly before: RegExp; readonly after: RegExp },
): boolean {
  for (let at = text.indexOf(part); at !== -1 && part !== ""; at = text.indexOf(part, at + 1)) {
    if (before.test(text.charAt(at - 1)) && after.test(text.charAt(at + part.length))) return true;
  }
  return false;
}
