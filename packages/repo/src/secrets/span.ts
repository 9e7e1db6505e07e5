/** A part of a text, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** What a sticky pattern matches at `position`, or undefined. */
export function matchFrom(pattern: RegExp, text: string, position: number): string | undefined {
  pattern.lastIndex = position;
  return pattern.test(text) ? text.slice(position, pattern.lastIndex) : undefined;
}

/** Where a global pattern matches. If it has a group, which must end the match, only that counts. */
export function findSpans(pattern: RegExp, text: string, offset = 0): Span[] {
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [whole, group = whole] = match;
    const end = offset + match.index + whole.length;
    spans.push({ start: end - group.length, end });
  }
  return spans;
}

/** Each position at which a global pattern matches, even one within an earlier match. */
export function findStarts(pattern: RegExp, text: string): number[] {
  const starts: number[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    starts.push(match.index);
    pattern.lastIndex = match.index + 1;
  }
  return starts;
}
