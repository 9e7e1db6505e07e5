import { crc32 } from "node:zlib";

// A file's lookups are kept as a Bloom filter. A false match only has one more file resolved again.
export const FILTER_WORDS = 8;
const FILTER_BITS = 32 * FILTER_WORDS;

/** The three bits that stand for a lookup, one in each byte. */
export type LookupBits = number;

export const hashLookup = (lookup: string): LookupBits => crc32(lookup) >>> 8;

export function addLookup(filters: Uint32Array, file: number, bits: LookupBits): void {
  for (let shift = 0; shift < 24; shift += 8) {
    const bit = (bits >>> shift) % FILTER_BITS;
    const word = file * FILTER_WORDS + (bit >>> 5);
    filters[word] = (filters[word] ?? 0) | (1 << (bit & 31));
  }
}

export function mayHaveLookup(filters: Uint32Array, file: number, bits: LookupBits): boolean {
  for (let shift = 0; shift < 24; shift += 8) {
    const bit = (bits >>> shift) % FILTER_BITS;
    if (((filters[file * FILTER_WORDS + (bit >>> 5)] ?? 0) & (1 << (bit & 31))) === 0) return false;
  }
  return true;
}

/** The lookup that every file of a group makes, and that any of the group's shared ones affects. */
export const describeGroup = (group: string) => `group ${group}`;
