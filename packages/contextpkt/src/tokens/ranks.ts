// A hash table of the tokens in one run of bytes, so that it can be kept on disk and used as it is read.
// It starts with a word for each bucket: the place of a token in it, or 0. Each token follows, in the order
// of their ranks: a word with its length and the place of the next token in its bucket, and then its bytes.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** If these bytes are a token, a number that orders it among the others as its rank does. */
export type FindRank = (bytes: Uint8Array, start: number, end: number) => number | undefined;

/** Raise this when the table's form changes. */
export const RANK_TABLE_VERSION = 1;

const WORD = 4;
const LENGTH_BITS = 8;
const LENGTH_MASK = (1 << LENGTH_BITS) - 1;
const BUCKET_BITS = 17;
const HASH_MULTIPLIER = 0x9e3779b1 | 0;

const SPACE = 32;
const LINE_FEED = 10;
const PADDING = 61;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

export function buildRankTable(): Uint8Array {
  // Each line is a token in base64, a space, and its rank, which is the line's number from 0.
  const lines = readFileSync(
    createRequire(import.meta.url).resolve("gpt-tokenizer/data/o200k_base.tiktoken"),
  );
  const digits = Uint8Array.from({ length: 128 }, (_, code) => BASE64.indexOf(String.fromCharCode(code)));
  let place = WORD << BUCKET_BITS;
  const table = new Uint8Array(place + lines.length);
  const words = new DataView(table.buffer);

  for (let at = 0; at < lines.length; at++) {
    const start = place + WORD;
    let end = start;
    // Each digit has six bits, and every eight make a byte.
    for (let bits = 0, bitCount = 0; lines[at] !== SPACE && lines[at] !== PADDING; at++) {
      bits = (bits << 6) | (digits[lines[at] ?? 0] ?? 0);
      bitCount += 6;
      if (bitCount < 8) continue;
      bitCount -= 8;
      table[end++] = bits >> bitCount;
    }
    while (at < lines.length && lines[at] !== LINE_FEED) at++;

    const bucket = findBucket(table, start, end);
    words.setInt32(place, (words.getInt32(bucket) << LENGTH_BITS) | (end - start));
    words.setInt32(bucket, place);
    place = end;
  }
  return table.subarray(0, place);
}

export function createRankFinder(table: Uint8Array): FindRank {
  const words = new DataView(table.buffer, table.byteOffset, table.length);
  return (bytes, start, end) => {
    const length = end - start;
    for (let place = words.getInt32(findBucket(bytes, start, end)); place !== 0; ) {
      const word = words.getInt32(place);
      if ((word & LENGTH_MASK) === length) {
        let same = 0;
        while (same < length && table[place + WORD + same] === bytes[start + same]) same++;
        if (same === length) return place;
      }
      place = word >> LENGTH_BITS;
    }
    return undefined;
  };
}

/** The place of the bucket's word. */
function findBucket(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), HASH_MULTIPLIER);
  return WORD * (hash >>> (32 - BUCKET_BITS));
}
