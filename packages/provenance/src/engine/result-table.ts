import type { ResultStorage } from "../contract.js";

export type Dependency = readonly [input: string, key: string, stamp: string];

export interface Result {
  /** In the order in which they were read. */
  readonly dependencies: readonly Dependency[];
  readonly stamp: string;
  readonly bytes: Uint8Array;
}

// A table is the length of its header, the header as JSON, and then each result's bytes.
type Header = {
  version: number;
  rows: [key: string, Result["dependencies"], stamp: string, length: number][];
};
const LENGTH_BYTES = 4;
/** Of the results that a run didn't ask for, this many are kept. */
const MAX_UNUSED = 1000;
/** Results that are larger than this together aren't written again when they came out the same. */
const LARGE_BYTES = 64 * 1024;

/** A table with no bytes, which says from what newer inputs a large table's results came out the same. */
const getInputsName = (name: string) => `${name}.inputs`;

/** The stored results of one derivation, by key. */
export class ResultTable {
  readonly #storage: ResultStorage;
  readonly #name: string;
  readonly #version: number;
  readonly #results: Map<string, Result>;
  readonly #used = new Set<string>();
  #isChanged = false;
  #hasNewValues = false;

  constructor(storage: ResultStorage, { name, version }: { name: string; version: number }) {
    this.#storage = storage;
    this.#name = name;
    this.#version = version;
    this.#results = decodeTable(storage.read(name), version);
    if (!this.#isLarge()) return;
    for (const [key, { dependencies, stamp }] of decodeTable(storage.read(getInputsName(name)), version)) {
      const result = this.#results.get(key);
      // These may be older than the table's own. That costs one derivation, since equal stamps mean equal values.
      if (result?.stamp === stamp) this.#results.set(key, { ...result, dependencies });
    }
  }

  get(key: string): Result | undefined {
    this.#used.add(key);
    return this.#results.get(key);
  }

  set(key: string, result: Result): void {
    this.#isChanged = true;
    this.#hasNewValues ||= result.stamp !== this.#results.get(key)?.stamp;
    this.#results.set(key, result);
  }

  save(): void {
    if (!this.#isChanged) return;
    const all = [...this.#results];
    const unused = all.filter(([key]) => !this.#used.has(key)).slice(-MAX_UNUSED);
    const kept = [...unused, ...all.filter(([key]) => this.#used.has(key))];
    if (this.#hasNewValues || !this.#isLarge()) {
      this.#storage.write(this.#name, encodeTable(kept, this.#version));
    } else {
      const withoutBytes = kept.map(
        ([key, result]) => [key, { ...result, bytes: new Uint8Array() }] as const,
      );
      this.#storage.write(getInputsName(this.#name), encodeTable(withoutBytes, this.#version));
    }
    this.#isChanged = false;
    this.#hasNewValues = false;
  }

  #isLarge(): boolean {
    let total = 0;
    for (const { bytes } of this.#results.values()) total += bytes.length;
    return total > LARGE_BYTES;
  }
}

function encodeTable(results: readonly (readonly [string, Result])[], version: number): Uint8Array {
  const header: Header = {
    version,
    rows: results.map(([key, { dependencies, stamp, bytes }]) => [key, dependencies, stamp, bytes.length]),
  };
  const headerBytes = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(headerBytes.length);
  return Buffer.concat([length, headerBytes, ...results.map(([, { bytes }]) => bytes)]);
}

function decodeTable(stored: Uint8Array | undefined, version: number): Map<string, Result> {
  const results = new Map<string, Result>();
  if (!stored) return results;
  const bytes = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  let offset = LENGTH_BYTES + bytes.readUInt32LE();
  const header: Header = JSON.parse(bytes.toString("utf8", LENGTH_BYTES, offset));
  if (header.version !== version) return results;
  for (const [key, dependencies, stamp, length] of header.rows) {
    results.set(key, { dependencies, stamp, bytes: bytes.subarray(offset, offset + length) });
    offset += length;
  }
  return results;
}
