// A segment is an immutable set of documents. It starts with the end offset of each section:
//
//   keys            each document's key, joined by line feeds
//   lengths         two words for each document: its terms in the body, and in symbols
//   payloadStarts   a word for each document, and a last one for the end
//   payloads
//   bucketStarts    a word for each bucket of the term table, and a last one for the end
//   buckets         for each term, a block with its text and a block with its postings
//
// A posting is the gap since the last document, the count in the body (doubled, plus one if
// another count follows), then the count in symbols. Looking a term up takes two small reads.
export const SECTIONS = ["keys", "lengths", "payloadStarts", "payloads", "bucketStarts", "buckets"] as const;
export type Section = (typeof SECTIONS)[number];

export const FORMAT_VERSION = 1;
export const WORD_BYTES = 4;

/** FNV-1a. */
export function bucketOf(term: string, bucketCount: number): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return (hash >>> 0) % bucketCount;
}
