const SHORTEST_RANDOM = 12;
/** This much of a value tells as well as all of it. */
const SAMPLE_LENGTH = 200;
const HEXADECIMAL = /^[\da-f]{8}[\da-f-]{4,}$/i;
const SCATTERED_DIGITS = /\d[a-z]{1,12}\d{1,8}[a-z]{1,12}\d/i;
const NOT_ASCII = /[^ -~]/;
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const VOWEL = /[aeiouy]/gi;
/** A piece this long is several words run together, or none. */
const LONG_PIECE = 16;
const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{6}|[jqxz][jqxz]|q[^ul]/i;

/** The pieces of an identifier or a phrase: `dbPassword_2` has `db`, `Password` and `2`. */
export function splitWords(text: string): string[] {
  return text.match(PIECE) ?? [];
}

/** Whether a value looks generated, and not put together from words. */
export function isRandom(value: string): boolean {
  const sample = value.slice(0, SAMPLE_LENGTH);
  if (sample.length < SHORTEST_RANDOM || NOT_ASCII.test(sample)) return false;
  if (HEXADECIMAL.test(sample)) return /[a-f]/i.test(sample);
  if (isSpacedLikeWords(sample) || !/[a-z]/i.test(sample)) return false;
  if (SCATTERED_DIGITS.test(sample) || hasScatteredCapitals(sample)) return true;

  const pieces = splitWords(sample);
  const length = pieces.join("").length;
  if (length < SHORTEST_RANDOM * 0.6) return false;
  const lengthInWords = pieces.filter(isPronounceable).join("").length;
  // Generated text changes between capitals, small letters and digits every two characters or so.
  return lengthInWords < length * 0.5 || length / pieces.length < 2.5;
}

/** Generated text has a space only if it is drawn from all the symbols too. */
function isSpacedLikeWords(value: string): boolean {
  return value.includes(" ") && (value.length < 32 || value.split(" ").length > value.length / 12);
}

/** `xKqPzmWv`, and not `resetForm`. */
export function hasScatteredCapitals(value: string): boolean {
  const pieces = /^[a-z\d]+$/i.test(value) ? splitWords(value).length : 0;
  return pieces >= 3 && value.length / pieces < 3.3;
}

function isPronounceable(piece: string): boolean {
  const vowels = piece.match(VOWEL)?.length ?? 0;
  const fewestVowels = piece.length < LONG_PIECE ? piece.length / 8 : piece.length * 0.28;
  return piece.length >= 3 && vowels >= fewestVowels && !UNPRONOUNCEABLE.test(piece);
}
