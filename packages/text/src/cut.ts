/** Enough of what follows a cut to tell whether it splits a character. */
const LOOKAHEAD = 32;
/** It is slow to make, and most commands cut nothing. */
let segmenter: Intl.Segmenter | undefined;

/** The longest start of `text` within `maxLength` that ends a line, or else a whole character. */
export function cutText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  if (maxLength <= 0) return "";
  const lineEnd = text.lastIndexOf("\n", maxLength);
  if (lineEnd > 0) return text.slice(0, lineEnd);
  segmenter ??= new Intl.Segmenter("en");
  const characters = segmenter.segment(text.slice(0, maxLength + LOOKAHEAD));
  return text.slice(0, characters.containing(maxLength)?.index ?? 0);
}

/** `text` as one line of at most `maxLength`, ending in an ellipsis if it was cut. */
export function abbreviate(text: string, maxLength: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length <= maxLength ? line : `${cutText(line, maxLength - 1).trimEnd()}…`;
}
