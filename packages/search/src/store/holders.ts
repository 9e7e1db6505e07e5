import { decodeVarints } from "../segment/bytes.js";

export const NONE = -1;
/** How many numbers `Holders` has for each file. */
export const HOLDER_LENGTH = 3;

/** For each file that has a term, in no fixed order: its place, and the term's count in its body and in its symbols. */
export type Holders = readonly number[];

/** Leads from the documents of one segment to the files with their content. */
export interface FilesOfDocuments {
  /** By document. */
  readonly firstFile: Int32Array;
  /** By file: the next one with the same content. */
  readonly nextTwin: Int32Array;
}

let numbers = new Uint32Array(1 << 12);

/** Appends the files that some postings stand for. It makes no calls, which are slow in a new process. */
export function addHolders(
  holders: number[],
  postings: Uint8Array,
  { firstFile, nextTwin }: FilesOfDocuments,
): void {
  if (numbers.length < postings.length) numbers = new Uint32Array(2 * postings.length);
  const decoded = numbers;
  const count = decodeVarints(postings, decoded);
  let document = 0;
  for (let at = 0; at < count; ) {
    document += decoded[at++] ?? 0;
    const flagged = decoded[at++] ?? 0;
    const inSymbols = flagged & 1 ? (decoded[at++] ?? 0) : 0;
    for (let file = firstFile[document] ?? NONE; file !== NONE; file = nextTwin[file] ?? NONE)
      holders.push(file, flagged >>> 1, inSymbols);
  }
}

export function dropCounts(holders: Holders): number[] {
  const files: number[] = [];
  for (let at = 0; at < holders.length; at += HOLDER_LENGTH) files.push(holders[at] ?? 0);
  return files;
}
