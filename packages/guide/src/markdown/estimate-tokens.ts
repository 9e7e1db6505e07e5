/** What o200k splits text into before it merges bytes: words, up to three digits, marks, and line ends. */
const PIECES = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d{1,3}|[!-/:-@[-`{-~]+|\n+| +(?=[ \d])|[^ ]/gu;

/**
 * More than the o200k tokens of any likely text. The real counter takes longer to load than a guide takes
 * to make, and a guide needs only a ceiling.
 */
export function estimateTokens(text: string): number {
  return (text.match(PIECES) ?? []).reduce((sum, piece) => sum + costOf(piece), 0);
}

function costOf(piece: string): number {
  if (/^[a-z]/i.test(piece)) {
    // Long runs of consonants mark what no vocabulary holds, such as an abbreviation or a hash.
    const isWord = /[a-z]/.test(piece) && !/[^aeiouy]{4}/i.test(piece);
    return isWord ? Math.max(1, piece.length / 4.5) : Math.ceil(piece.length / 1.8);
  }
  if (/^[\d\s]/.test(piece)) return 1;
  const code = piece.codePointAt(0) ?? 0;
  if (code < 0x80) return Math.ceil(piece.length / 2);
  // Outside the alphabets and the common Chinese, Japanese and Korean characters, a token may be one byte.
  if (code < 0x800) return 0.7;
  return /[\u3000-\u30ff\u4e00-\u9fff\uac00-\ud7af]/.test(piece) ? 1.2 : piece.length + 2;
}
