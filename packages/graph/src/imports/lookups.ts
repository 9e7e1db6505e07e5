import { crc32 } from "node:zlib";
import type { Columns } from "./table.js";

/** Two lookups with one hash only have one more file resolved again. */
export const hashLookup = (lookup: string): number => crc32(lookup);

/** The lookup that every file of a group makes, and that any of the group's shared ones affects. */
export const describeGroup = (group: string) => `group ${group}`;

/** Up to this many are each searched for in the whole column, which takes no step of JavaScript for each entry. */
const FEW_LOOKUPS = 16;

/** The places of the files that made any of these lookups. */
export function findFilesThatAsked(
  { lookupStarts, lookups }: Pick<Columns, "lookupStarts" | "lookups">,
  asked: readonly string[],
): number[] {
  const hashes = new Set(asked.map(hashLookup));
  // A search of bytes is several times quicker than one of words, and what it finds is checked below.
  const bytes = Buffer.from(lookups.buffer, lookups.byteOffset, lookups.byteLength);
  const mayBeAsked = (hash: number) => bytes.includes(Buffer.from(Uint32Array.of(hash).buffer));
  if (hashes.size <= FEW_LOOKUPS && ![...hashes].some(mayBeAsked)) return [];

  const files: number[] = [];
  for (let file = 0; file + 1 < lookupStarts.length; file++) {
    const own = lookups.subarray(lookupStarts[file], lookupStarts[file + 1]);
    if (own.some((hash) => hashes.has(hash))) files.push(file);
  }
  return files;
}
