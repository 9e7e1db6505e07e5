// A segment is an immutable set of documents. It starts with the end offset of each section:
//
//   keys            each document's key, joined by line feeds
//   lengths         two words for each document: its terms in the body, and in symbols
//   payloadStarts   a word for each document, and a last one for the end
//   payloads        text that is kept and not searched, which only the index of commits has
//   streamStarts    the same for the streams
//   streams         each document's terms in order, so that ranking never has to read a file
//   bucketStarts    a word for each bucket of the term table, and a last one for the end
//   buckets         for each term, a block with its text, its number, and a block with its postings
//
// A posting is the gap since the last document, the count in the body (doubled, plus one if
// another count follows), then the count in symbols. Looking a term up takes two small reads.
export const SECTIONS = [
  "keys",
  "lengths",
  "payloadStarts",
  "payloads",
  "streamStarts",
  "streams",
  "bucketStarts",
  "buckets",
] as const;
export type Section = (typeof SECTIONS)[number];

export const FORMAT_VERSION = 4;
export const WORD_BYTES = 4;
export const TERMS_PER_BUCKET = 4;

// A stream is a series of codes: these marks, and terms. A definition's name, exact and then
// as terms, stands between OPEN and NAMED, before the terms of the line that it starts on.
export const LINE_END = 0;
export const OPEN = 1;
export const NAMED = 2;
export const CLOSE = 3;
export const FIRST_TERM = 4;

/** The whole of an identifier repeats its parts, so it is flagged, and phrases step over it. */
export const encodeTerm = (term: number, isWhole: boolean) => FIRST_TERM + 2 * term + Number(isWhole);
export const decodeTerm = (code: number) => (code - FIRST_TERM) >> 1;
export const isWhole = (code: number) => (code & 1) === 1;

/** FNV-1a. */
export function chooseBucket(term: string, bucketCount: number): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return (hash >>> 0) % bucketCount;
}
