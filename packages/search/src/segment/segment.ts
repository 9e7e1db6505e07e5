import type { StoredBytes } from "../contract.js";
import { assertSound, ByteReader, bytesToText, bytesToWords, readWord, toPlainBytes } from "./bytes.js";
import { chooseBucket, SECTIONS, type Section, TERMS_PER_BUCKET, WORD_BYTES } from "./format.js";

/** A row of a segment's term table. */
export class StoredTerm {
  /** Stands for it in this segment's streams. */
  readonly id: number;
  readonly #text: Uint8Array;
  readonly #postings: Uint8Array;

  constructor(table: ByteReader) {
    this.#text = table.block();
    this.id = table.varint();
    this.#postings = table.block();
  }

  /** In bytes. It tells most terms apart, with no decoding. */
  get textLength(): number {
    return this.#text.length;
  }

  get text(): string {
    return bytesToText(this.#text);
  }

  /** As `format.ts` describes them. */
  get postings(): Uint8Array {
    return this.#postings;
  }

  /** In the order of the documents. */
  visit(visit: (document: number, inBody: number, inSymbols: number) => void): void {
    const postings = new ByteReader(this.#postings);
    for (let document = 0; !postings.done; ) {
      document += postings.varint();
      const flagged = postings.varint();
      visit(document, flagged >>> 1, flagged & 1 ? postings.varint() : 0);
    }
  }
}

/** Reads only the parts of a segment that it is asked for. */
export class Segment {
  readonly name: string;
  readonly #stored: StoredBytes;
  readonly #spans: Record<Section, { start: number; length: number }>;
  readonly #words: Partial<Record<Section, Uint32Array>> = {};
  #keys: string[] | undefined;

  constructor(name: string, stored: StoredBytes) {
    this.name = name;
    this.#stored = stored;
    try {
      const headerLength = SECTIONS.length * WORD_BYTES;
      const bounds = [headerLength, ...bytesToWords(stored.read(0, headerLength))];
      assertSound(bounds.at(-1) === stored.size && bounds.every((end, at) => end >= (bounds[at - 1] ?? 0)));
      this.#spans = Object.fromEntries(
        SECTIONS.map((section, at) => [
          section,
          { start: bounds[at], length: (bounds[at + 1] ?? 0) - (bounds[at] ?? 0) },
        ]),
      ) as Record<Section, { start: number; length: number }>;
    } catch (error) {
      stored.close();
      throw error;
    }
  }

  get size(): number {
    return this.#stored.size;
  }

  get documentCount(): number {
    return this.#spans.lengths.length / (2 * WORD_BYTES);
  }

  /** Every term's id is below this. */
  get termLimit(): number {
    return this.#bucketCount * TERMS_PER_BUCKET;
  }

  keys(): readonly string[] {
    this.#keys ??= this.#spans.keys.length === 0 ? [] : bytesToText(this.#read("keys")).split("\n");
    return this.#keys;
  }

  /** The document with this key, or -1. */
  findDocument(key: string): number {
    // Most searches fail, and then needn't make a string of every key.
    const bytes = this.#keys ? undefined : this.#read("keys");
    if (bytes && !Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(key)) return -1;
    return this.keys().indexOf(key);
  }

  /** Two numbers for each document: its terms in the body, and in symbols. */
  get lengths(): Uint32Array {
    return this.#wordsOf("lengths");
  }

  lengthOf(document: number, field: "body" | "symbols"): number {
    return this.lengths[2 * document + (field === "body" ? 0 : 1)] ?? 0;
  }

  payloadOf(document: number): string {
    return bytesToText(this.#slice("payloads", this.#wordsOf("payloadStarts"), document));
  }

  streamOf(document: number): Uint8Array {
    return toPlainBytes(this.#slice("streams", this.#wordsOf("streamStarts"), document));
  }

  find(term: string): StoredTerm | undefined {
    const bucket = chooseBucket(term, this.#bucketCount);
    const bounds = this.#read("bucketStarts", bucket * WORD_BYTES, 2 * WORD_BYTES);
    const start = readWord(bounds, 0);
    const end = readWord(bounds, WORD_BYTES);
    const length = Buffer.byteLength(term);
    const table = new ByteReader(this.#read("buckets", start, end - start));
    while (!table.done) {
      const row = new StoredTerm(table);
      if (row.textLength === length && row.text === term) return row;
    }
    return undefined;
  }

  /** In the order of their ids. */
  allTerms(): StoredTerm[] {
    return decodeTerms(this.#read("buckets")).sort((left, right) => left.id - right.id);
  }

  close(): void {
    this.#stored.close();
  }

  get #bucketCount(): number {
    return this.#spans.bucketStarts.length / WORD_BYTES - 1;
  }

  #read(section: Section, offset = 0, length = this.#spans[section].length): Uint8Array {
    assertSound(offset >= 0 && length >= 0 && offset + length <= this.#spans[section].length);
    return this.#stored.read(this.#spans[section].start + offset, length);
  }

  #wordsOf(section: Section): Uint32Array {
    this.#words[section] ??= bytesToWords(this.#read(section));
    return this.#words[section];
  }

  #slice(section: Section, starts: Uint32Array, at: number): Uint8Array {
    const start = starts[at] ?? 0;
    return this.#read(section, start, (starts[at + 1] ?? start) - start);
  }
}

function decodeTerms(bytes: Uint8Array): StoredTerm[] {
  const terms: StoredTerm[] = [];
  for (const table = new ByteReader(bytes); !table.done; ) terms.push(new StoredTerm(table));
  return terms;
}
