import { createRequire } from "node:module";

const WORD = String.raw`[^\r\n\dA-Za-z]?(?:[A-Z]*[a-z]+|[A-Z]+)`;
const CONTRACTION = "'(?:[sdmtSDMT]|[lL]{2}|[vVrR][eE])";
const NUMBER = String.raw`\d{1,3}`;
const SIGNS = String.raw` ?[^\s\dA-Za-z]+[\r\n/]*`;
const SPACES = String.raw`\s*[\r\n]+|\s+(?!\S)|\s+`;
/** How o200k cuts text whose letters and digits are ASCII. Its pattern for all of Unicode is slow to compile. */
const ASCII_PIECES = new RegExp(`${WORD}(?:${CONTRACTION})?|${NUMBER}|${SIGNS}|${SPACES}`, "g");

const NOT_ASCII = /[\x80-\uffff]/g;
/** Accented Latin letters, and the dashes, quotes, arrows and box lines that English text and code have. */
const ASCII_STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/[À-ÖØ-Þ]/, "A"],
  [/[ß-öø-ÿ]/, "a"],
  [/[\u00a1-\u00a9\u2010-\u2027\u2190-\u23ff\u2500-\u2775]/, "#"],
];

/** The start of a line that no piece runs on into: one that isn't blank, and has no slash in front. */
const FRESH_LINE = /(?<=\n)(?=[^\s/]|[ \t]+\S)/;

const requireLate = createRequire(import.meta.url);

/** Cuts text into lines, or runs of them, whose pieces are the same alone as in the text. */
export function splitAtFreshLines(text: string): string[] {
  return text.split(FRESH_LINE);
}

/** The pieces of a text, which o200k encodes one by one. */
export function splitIntoPieces(text: string): string[] {
  if (isAscii(text)) return text.match(ASCII_PIECES) ?? [];
  const asAscii = text.replace(NOT_ASCII, findStandIn);
  if (isAscii(asAscii)) return cutAlike(text, asAscii.match(ASCII_PIECES) ?? []);

  const patterns: typeof import("gpt-tokenizer/encodingParams/constants") = requireLate(
    "gpt-tokenizer/encodingParams/constants",
  );
  return text.match(patterns.O200K_TOKEN_SPLIT_REGEX) ?? [];
}

function isAscii(text: string): boolean {
  return text.search(NOT_ASCII) === -1;
}

function findStandIn(character: string): string {
  return ASCII_STAND_INS.find(([pattern]) => pattern.test(character))?.[1] ?? character;
}

/** Cuts `text` into pieces as long as the given ones. */
function cutAlike(text: string, pieces: readonly string[]): string[] {
  let end = 0;
  return pieces.map(({ length }) => {
    end += length;
    return text.slice(end - length, end);
  });
}
