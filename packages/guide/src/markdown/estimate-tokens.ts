import { matchAny } from "@gromit/text/internal";

/** What o200k splits text into before it merges bytes: words, up to three digits, marks, and line ends. */
const PIECES = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d{1,3}|[!-/:-@[-`{-~]+|\n+| +(?=[ \d])|[^ ]/gu;

const ALPHABETS = matchAny(
  [
    /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}]/u,
    /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}\p{sc=Devanagari}\p{sc=Bengali}]/u,
    /[\p{sc=Tamil}\p{sc=Telugu}\p{sc=Kannada}\p{sc=Malayalam}]/u,
  ],
  "u",
);
/** Tokens for each character of the scripts that o200k knows well. */
const SCRIPTS: readonly (readonly [RegExp, number])[] = [
  [ALPHABETS, 0.7],
  [/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{P}]/u, 1.2],
];

/**
 * The o200k tokens of a text, erring high: by about a fifth on a guide in English. The real counter takes longer
 * to load than a guide takes to make, and a guide needs only a ceiling.
 */
export function estimateTokens(text: string): number {
  return (text.match(PIECES) ?? []).reduce((sum, piece) => sum + estimatePieceCost(piece), 0);
}

function estimatePieceCost(piece: string): number {
  if (/^[a-z]/i.test(piece)) {
    // Long runs of consonants mark what no vocabulary holds, such as an abbreviation or a hash.
    const isWord = /[a-z]/.test(piece) && !/[^aeiouy]{4}/i.test(piece);
    return isWord ? Math.max(1, piece.length / 4.5) : Math.ceil(piece.length / 1.8);
  }
  if (/^[\d\s]/.test(piece)) return 1;
  if (piece < "\x80") return Math.ceil(piece.length / 2);
  // Any other character may take a token for each of its bytes.
  return SCRIPTS.find(([characters]) => characters.test(piece))?.[1] ?? piece.length + 2;
}
