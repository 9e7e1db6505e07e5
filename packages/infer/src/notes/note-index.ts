// A packet needs a few notes of thousands, so they are kept in a form that is searched without being parsed:
// the length of each column, the columns as 32-bit numbers, and then the notes' JSON, one after another.
import { crc32 } from "node:zlib";
import type { StoredNote } from "@gromit/fact/contract";
import { countBelow } from "@gromit/text/internal";
import type { NoteIndex, NoteMatch } from "../contract.js";
import { listNoteKeys, listNoteLines } from "./note-keys.js";
import { listTellingStems } from "./telling-stems.js";

const COLUMNS = [
  // For each note: where its JSON ends, and how many telling stems it has.
  "ends",
  "stemCounts",
  // For each key of each note, in order of hash, and likewise for each line that a note is followed by.
  "keyHashes",
  "keyNotes",
  "lineHashes",
  "lineNotes",
] as const;

type Columns<Numbers> = Readonly<Record<(typeof COLUMNS)[number], Numbers>>;

interface Part extends Columns<Int32Array> {
  readonly records: Buffer;
}

/** Two texts may have one hash, so whoever relies on a match checks it. */
const hashText = (text: string) => crc32(text) | 0;

export function encodeNoteIndex(notes: readonly StoredNote[]): Uint8Array {
  const records = notes.map((note) => Buffer.from(JSON.stringify(note)));
  const ends: number[] = [];
  for (const { length } of records) ends.push((ends.at(-1) ?? 0) + length);
  const [keyHashes, keyNotes] = invert(notes.map(listNoteKeys));
  const [lineHashes, lineNotes] = invert(notes.map(listNoteLines));
  const stemCounts = notes.map(({ content }) => listTellingStems(content).length);

  const columns: Columns<number[]> = { ends, stemCounts, keyHashes, keyNotes, lineHashes, lineNotes };
  const lists = [COLUMNS.map((name) => columns[name].length), ...COLUMNS.map((name) => columns[name])];
  return Buffer.concat([...lists.map((numbers) => Buffer.from(Int32Array.from(numbers).buffer)), ...records]);
}

/** The hashes of each note's texts, in order, and for each the place of its note. */
function invert(textsOfNotes: readonly ReadonlySet<string>[]): [hashes: number[], places: number[]] {
  const pairs = textsOfNotes.flatMap((texts, place) =>
    [...texts].map((text) => ({ hash: hashText(text), place })),
  );
  pairs.sort((left, right) => left.hash - right.hash);
  return [pairs.map(({ hash }) => hash), pairs.map(({ place }) => place)];
}

/** One index over several that `encodeNoteIndex` made. */
export function openNoteIndex(encoded: readonly Uint8Array[]): NoteIndex {
  const parts = encoded.map(decodePart);
  return {
    size: parts.reduce((sum, { ends }) => sum + ends.length, 0),
    readAll: () => parts.flatMap((part) => Array.from(part.ends, (_, place) => readNote(part, place))),
    lookUp(keys, lines = new Map()) {
      const keysByHash = new Map([...keys].map((key) => [hashText(key), key]));
      const lineKeysByHash = new Map<number, string>();
      for (const [line, key] of lines) lineKeysByHash.set(hashText(line), key);
      return parts.flatMap((part) => findMatches(part, keysByHash, lineKeysByHash));
    },
  };
}

function decodePart({ buffer, byteOffset, length }: Uint8Array): Part {
  let offset = byteOffset;
  function readNumbers(count: number): Int32Array {
    const start = offset;
    offset += count * Int32Array.BYTES_PER_ELEMENT;
    // A copy, since the bytes need not start at a multiple of a number's size.
    return new Int32Array(buffer.slice(start, offset));
  }
  const lengths = readNumbers(COLUMNS.length);
  const columns = Object.fromEntries(COLUMNS.map((name, at) => [name, readNumbers(lengths[at] ?? 0)]));
  return {
    ...(columns as Columns<Int32Array>),
    records: Buffer.from(buffer, offset, byteOffset + length - offset),
  };
}

function readNote({ records, ends }: Part, place: number): StoredNote {
  return JSON.parse(records.toString("utf8", ends[place - 1] ?? 0, ends[place]));
}

/** A query has few keys, which are sought, and thousands of lines, for which the notes' few are gone through. */
function findMatches(
  part: Part,
  keysByHash: ReadonlyMap<number, string>,
  lineKeysByHash: ReadonlyMap<number, string>,
): NoteMatch[] {
  const { keyHashes, keyNotes, lineHashes, lineNotes, stemCounts } = part;
  const matches = new Map<number, NoteMatch & { keys: string[] }>();
  function add(key: string, place = 0): void {
    const match = matches.get(place);
    if (match) match.keys.push(key);
    else
      matches.set(place, {
        keys: [key],
        stemCount: stemCounts[place] ?? 0,
        read: () => readNote(part, place),
      });
  }

  for (const [hash, key] of keysByHash)
    for (let at = countBelow(keyHashes, hash); keyHashes[at] === hash; at++) add(key, keyNotes[at]);
  for (let at = 0; lineKeysByHash.size > 0 && at < lineHashes.length; at++) {
    const key = lineKeysByHash.get(lineHashes[at] ?? 0);
    if (key !== undefined) add(key, lineNotes[at]);
  }
  return [...matches.values()];
}
