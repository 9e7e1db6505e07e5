import { crc32 } from "node:zlib";
import type { CacheEntry } from "../contract.js";

// A pack is the number of its records, each key's hash in rising order, each record's end, and then
// the records. A record is a key, a line feed and a value. Finding one takes a binary search and one read.
const WORD = 4;

export function encodePack(entries: ReadonlyMap<string, string>): Uint8Array {
  const records = [...entries]
    .map(([key, value]) => ({ hash: crc32(key), bytes: Buffer.from(`${key}\n${value}`) }))
    .sort((left, right) => left.hash - right.hash);
  const table = Buffer.alloc(WORD * (1 + 2 * records.length));
  table.writeUInt32LE(records.length);
  let end = table.length;
  for (const [place, { hash, bytes }] of records.entries()) {
    end += bytes.length;
    table.writeUInt32LE(hash, WORD * (1 + place));
    table.writeUInt32LE(end, WORD * (1 + records.length + place));
  }
  return Buffer.concat([table, ...records.map(({ bytes }) => bytes)]);
}

export class Pack {
  readonly name: string;
  readonly #entry: CacheEntry;
  #table: Buffer | undefined;

  constructor(name: string, entry: CacheEntry) {
    this.name = name;
    this.#entry = entry;
  }

  get size(): number {
    return this.#entry.size;
  }

  get(key: string): string | undefined {
    const hash = crc32(key);
    const count = this.#countRecords();
    for (let place = this.#findFirst(hash); place < count && this.#readWord(1 + place) === hash; place++) {
      const [storedKey, value] = this.#readRecord(place);
      if (storedKey === key) return value;
    }
    return undefined;
  }

  readAll(): [key: string, value: string][] {
    return Array.from({ length: this.#countRecords() }, (_, place) => this.#readRecord(place));
  }

  close(): void {
    this.#entry.close();
  }

  #countRecords(): number {
    return this.#readWord(0);
  }

  #findFirst(hash: number): number {
    let [low, high] = [0, this.#countRecords()];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#readWord(1 + middle) < hash) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #readRecord(place: number): [key: string, value: string] {
    const count = this.#countRecords();
    const start = place === 0 ? WORD * (1 + 2 * count) : this.#readWord(count + place);
    const record = this.#read(start, this.#readWord(1 + count + place) - start).toString();
    const keyEnd = record.indexOf("\n");
    return [record.slice(0, keyEnd), record.slice(keyEnd + 1)];
  }

  #readWord(place: number): number {
    // A query looks up a hundred records, and a search of the stored table would take a dozen reads for each.
    this.#table ??= this.#read(0, WORD * (1 + 2 * this.#read(0, WORD).readUInt32LE()));
    return this.#table.readUInt32LE(WORD * place);
  }

  #read(offset: number, length: number): Buffer {
    const bytes = this.#entry.read(offset, length);
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }
}
