import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

/** The rank of the token that is these bytes, if one is. */
export type FindRank = (bytes: Uint8Array, start: number, end: number) => number | undefined;

// Each line of the file is a token in base64, a space, and its rank, which is the line's number from 0.
// Base64 comes in groups of four characters, so a group is read, hashed and compared as one integer.
const GROUP_LENGTH = 4;
const BYTES_PER_GROUP = 3;
const SPACE = 32;
const PADDING = 61;
const BASE64 = Buffer.from("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");

const TOKEN_LIMIT = 200_000;
const BUCKET_BITS = 17;
const HASH_MULTIPLIER = 0x9e3779b1 | 0;
const NONE = -1;

/** A hash table whose keys stay in the file: making a string of each line would take far longer. */
interface RankTable {
  readonly file: DataView;
  /** By bucket: the rank of a token in it. */
  readonly firstInBucket: Int32Array;
  /** By rank: the next token in the same bucket. */
  readonly nextInBucket: Int32Array;
  /** By rank: where its line starts. */
  readonly lineStarts: Int32Array;
}

export async function loadRanks(): Promise<FindRank> {
  const path = createRequire(import.meta.url).resolve("gpt-tokenizer/data/o200k_base.tiktoken");
  const bytes = await readFile(path);
  const table: RankTable = {
    file: new DataView(bytes.buffer, bytes.byteOffset, bytes.length),
    firstInBucket: new Int32Array(1 << BUCKET_BITS).fill(NONE),
    nextInBucket: new Int32Array(TOKEN_LIMIT),
    lineStarts: new Int32Array(TOKEN_LIMIT),
  };
  indexLines(table, bytes.length);
  return createRankFinder(table);
}

function indexLines({ file, firstInBucket, nextInBucket, lineStarts }: RankTable, size: number): void {
  let at = 0;
  let rank = 0;
  for (let digits = 1; at < size; digits++) {
    for (const rankLimit = 10 ** digits; rank < rankLimit && at < size; rank++) {
      lineStarts[rank] = at;
      let hash = 0;
      for (; file.getUint8(at) !== SPACE; at += GROUP_LENGTH) {
        hash = Math.imul(hash ^ file.getInt32(at, true), HASH_MULTIPLIER);
      }
      const bucket = hash >>> (32 - BUCKET_BITS);
      nextInBucket[rank] = firstInBucket[bucket] ?? NONE;
      firstInBucket[bucket] = rank;
      // Past the space, the rank and the line feed.
      at += digits + 2;
    }
  }
}

function createRankFinder({ file, firstInBucket, nextInBucket, lineStarts }: RankTable): FindRank {
  const groups: number[] = [];
  return (bytes, start, end) => {
    let groupCount = 0;
    let hash = 0;
    for (let at = start; at < end; at += BYTES_PER_GROUP) {
      const group = encodeGroup(bytes, at, end);
      groups[groupCount++] = group;
      hash = Math.imul(hash ^ group, HASH_MULTIPLIER);
    }

    const bucket = hash >>> (32 - BUCKET_BITS);
    for (let rank = firstInBucket[bucket] ?? NONE; rank !== NONE; rank = nextInBucket[rank] ?? NONE) {
      let at = lineStarts[rank] ?? 0;
      let same = 0;
      for (; same < groupCount && file.getInt32(at, true) === groups[same]; at += GROUP_LENGTH) same++;
      if (same === groupCount && file.getUint8(at) === SPACE) return rank;
    }
    return undefined;
  };
}

/** Up to three bytes in base64, with the first character in the lowest byte of the result. */
function encodeGroup(bytes: Uint8Array, at: number, end: number): number {
  const hasSecond = at + 1 < end;
  const hasThird = at + 2 < end;
  const first = bytes[at] ?? 0;
  const second = hasSecond ? (bytes[at + 1] ?? 0) : 0;
  const third = hasThird ? (bytes[at + 2] ?? 0) : 0;
  const bits = (first << 16) | (second << 8) | third;
  return (
    (BASE64[bits >> 18] ?? 0) |
    ((BASE64[(bits >> 12) & 63] ?? 0) << 8) |
    ((hasSecond ? (BASE64[(bits >> 6) & 63] ?? 0) : PADDING) << 16) |
    ((hasThird ? (BASE64[bits & 63] ?? 0) : PADDING) << 24)
  );
}
