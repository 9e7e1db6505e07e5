import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import type { ImportTable } from "../contract.js";

/** Columns of numbers, so that storing and opening a large graph costs little more than a copy. */
export interface Table extends ImportTable, Header, Columns {
  /** The files' paths, joined by NULs and compressed. Read only when the list of files has changed. */
  readonly pathBytes: Uint8Array;
  /** Of the files as they were when it was made. A few may have been edited since, but not in their imports. */
  readonly hashes: string;
}

export interface Header extends ImportTable {
  readonly version: string;
  readonly pathsStamp: string;
  /** The targets that aren't files. They are numbered after the files. */
  readonly folders: readonly string[];
  /** For each group of files, the lookups that were made once for all of them. */
  readonly sharedLookups: Readonly<Record<string, readonly string[]>>;
}

export interface Columns {
  /** Where each file's edges start in the next three columns, and last, where they end. */
  readonly starts: Uint32Array;
  readonly targets: Uint32Array;
  /** Which of its file's imports each edge comes from, and where that is. */
  readonly places: Uint32Array;
  readonly lines: Uint32Array;
  /** A hash of each file's scope, or 0 for none. */
  readonly scopes: Uint32Array;
  /** A hash of each file's imports as it writes them. */
  readonly imports: Uint32Array;
  /** As `starts` is for the edges. */
  readonly lookupStarts: Uint32Array;
  /** The hashes of the lookups that resolving each file made. */
  readonly lookups: Uint32Array;
}

const WORD = 4;

// The stored form is the length of each part, and then the parts, with the columns first to keep them aligned.
const PART_COUNT = 11;

export function encodeImportTable(importTable: ImportTable): Uint8Array {
  const {
    starts,
    targets,
    places,
    lines,
    scopes,
    imports,
    lookupStarts,
    lookups,
    pathBytes,
    hashes,
    ...header
  } = importTable as Table;
  const parts = [
    ...[starts, targets, places, lines, scopes, imports, lookupStarts, lookups].map(toBytes),
    pathBytes,
    Buffer.from(hashes, "latin1"),
    Buffer.from(JSON.stringify(header)),
  ];
  return Buffer.concat([toBytes(Uint32Array.from(parts, ({ length }) => length)), ...parts]);
}

export function decodeImportTable(stored: Uint8Array): ImportTable {
  // A view of words must start at a multiple of their size.
  const bytes = stored.byteOffset % WORD === 0 ? stored : new Uint8Array(stored);
  const lengths = new Uint32Array(bytes.buffer, bytes.byteOffset, PART_COUNT).values();
  let offset = bytes.byteOffset + WORD * PART_COUNT;
  function readBytes(): Buffer {
    const part = Buffer.from(bytes.buffer, offset, lengths.next().value);
    offset += part.length;
    return part;
  }
  function readColumn(): Uint32Array {
    const { buffer, byteOffset, length } = readBytes();
    return new Uint32Array(buffer, byteOffset, length / WORD);
  }

  const table: Table = {
    starts: readColumn(),
    targets: readColumn(),
    places: readColumn(),
    lines: readColumn(),
    scopes: readColumn(),
    imports: readColumn(),
    lookupStarts: readColumn(),
    lookups: readColumn(),
    pathBytes: readBytes(),
    hashes: readBytes().toString("latin1"),
    ...(JSON.parse(readBytes().toString()) as Header),
  };
  return table;
}

export function packPaths(paths: readonly string[]): Uint8Array {
  return deflateRawSync(paths.join("\0"), { level: constants.Z_BEST_SPEED });
}

export function unpackPaths(bytes: Uint8Array): string[] {
  const joined = inflateRawSync(bytes).toString();
  return joined === "" ? [] : joined.split("\0");
}

export function toBytes(words: Uint32Array): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
}

/** A path's place in a sorted list, or -1. */
export function findPlace(paths: readonly string[], path: string): number {
  let [low, high] = [0, paths.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((paths[middle] ?? "") < path) low = middle + 1;
    else high = middle;
  }
  return paths[low] === path ? low : -1;
}
