// A packet needs a few notes of thousands, so they are kept in a form that is searched without being parsed:
//
//   the number of notes, and of pairs
//   for each note: where its JSON ends, and how many telling stems it has
//   pairs: the hash of a key, and the place of a note that has it
//   the notes' JSON, one after another
import { crc32 } from "node:zlib";
import type { StoredNote } from "@gromit/fact/contract";
import type { NoteIndex, NoteMatch } from "../contract.js";
import { listNoteKeys } from "./note-keys.js";
import { listTellingStems } from "./telling-stems.js";

const HEADER_LENGTH = 2;
const NUMBER_SIZE = Int32Array.BYTES_PER_ELEMENT;

/** Two keys may have one hash, so whoever reads a match checks it. */
const hashKey = (key: string) => crc32(key) | 0;

export function encodeNoteIndex(notes: readonly StoredNote[]): Uint8Array {
  const records = notes.map((note) => Buffer.from(JSON.stringify(note)));
  let end = 0;
  const rows = notes.flatMap((note, place) => {
    end += records[place]?.length ?? 0;
    return [end, listTellingStems(note.content).length];
  });
  const pairs = notes.flatMap((note, place) =>
    [...listNoteKeys(note)].flatMap((key) => [hashKey(key), place]),
  );
  const numbers = Int32Array.from([notes.length, pairs.length / 2].concat(rows, pairs));
  return Buffer.concat([Buffer.from(numbers.buffer), ...records]);
}

/** One index over several that `encodeNoteIndex` made. */
export function openNoteIndex(encoded: readonly Uint8Array[]): NoteIndex {
  const parts = encoded.map(openPart);
  return {
    size: parts.reduce((sum, { size }) => sum + size, 0),
    readAll: () => parts.flatMap(({ size, read }) => Array.from({ length: size }, (_, place) => read(place))),
    lookUp(keys) {
      const keysByHash = new Map<number, string>();
      for (const key of keys) keysByHash.set(hashKey(key), key);
      return parts.flatMap((part) => findMatches(part, keysByHash));
    },
  };
}

type Part = ReturnType<typeof openPart>;

function openPart({ buffer, byteOffset, length }: Uint8Array) {
  // A copy, since the bytes need not start at a multiple of a number's size.
  const readNumbers = (count: number) =>
    new Int32Array(buffer.slice(byteOffset, byteOffset + count * NUMBER_SIZE));
  const [size = 0, pairCount = 0] = readNumbers(HEADER_LENGTH);
  const numbers = readNumbers(HEADER_LENGTH + 2 * size + 2 * pairCount);
  const rows = numbers.subarray(HEADER_LENGTH, HEADER_LENGTH + 2 * size);
  const records = Buffer.from(buffer, byteOffset + numbers.byteLength, length - numbers.byteLength);
  return {
    size,
    pairs: numbers.subarray(HEADER_LENGTH + 2 * size),
    countStems: (place: number) => rows[2 * place + 1] ?? 0,
    read: (place: number): StoredNote =>
      JSON.parse(records.toString("utf8", rows[2 * place - 2] ?? 0, rows[2 * place])),
  };
}

function findMatches(
  { pairs, countStems, read }: Part,
  keysByHash: ReadonlyMap<number, string>,
): NoteMatch[] {
  const matches: NoteMatch[] = [];
  let keys: string[] = [];
  let lastPlace = -1;
  for (let at = 0; at < pairs.length; at += 2) {
    const key = keysByHash.get(pairs[at] ?? 0);
    if (key === undefined) continue;
    const place = pairs[at + 1] ?? 0;
    // One note's pairs stand together.
    if (place !== lastPlace) {
      keys = [];
      matches.push({ keys, stemCount: countStems(place), read: () => read(place) });
      lastPlace = place;
    }
    keys.push(key);
  }
  return matches;
}
