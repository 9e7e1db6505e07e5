import type { StoredBytes } from "../contract.js";
import { ByteReader, bytesToText, bytesToWords } from "./bytes.js";
import { bucketOf, SECTIONS, type Section, TERMS_PER_BUCKET, WORD_BYTES } from "./format.js";

/** A row of a segment's term table. */
export class StoredTerm {
  readonly text: string;
  /** Stands for it in this segment's streams. */
  readonly id: number;
  readonly #postings: Uint8Array;

  constructor(table: ByteReader) {
    this.text = bytesToText(table.block());
    this.id = table.varint();
    this.#postings = table.block();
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
  readonly #ends: Uint32Array;
  readonly #words: Partial<Record<Section, Uint32Array>> = {};

  constructor(name: string, stored: StoredBytes) {
    this.name = name;
    this.#stored = stored;
    try {
      this.#ends = bytesToWords(stored.read(0, SECTIONS.length * WORD_BYTES));
    } catch (error) {
      stored.close();
      throw error;
    }
  }

  get size(): number {
    return this.#stored.size;
  }

  get documentCount(): number {
    return this.#span("lengths").length / (2 * WORD_BYTES);
  }

  /** Every term's id is below this. */
  get termLimit(): number {
    return this.#bucketCount * TERMS_PER_BUCKET;
  }

  keys(): string[] {
    return this.#span("keys").length === 0 ? [] : bytesToText(this.#read("keys")).split("\n");
  }

  lengthOf(document: number, field: "body" | "symbols"): number {
    return this.#wordsOf("lengths")[2 * document + (field === "body" ? 0 : 1)] ?? 0;
  }

  payloadOf(document: number): string {
    return bytesToText(this.#slice("payloads", this.#wordsOf("payloadStarts"), document));
  }

  streamOf(document: number): Uint8Array {
    return this.#slice("streams", this.#wordsOf("streamStarts"), document);
  }

  find(term: string): StoredTerm | undefined {
    const bucket = bucketOf(term, this.#bucketCount);
    const bounds = bytesToWords(this.#read("bucketStarts", bucket * WORD_BYTES, 2 * WORD_BYTES));
    return termsIn(this.#slice("buckets", bounds, 0)).find(({ text }) => text === term);
  }

  /** In the order of their ids. */
  allTerms(): StoredTerm[] {
    return termsIn(this.#read("buckets")).sort((left, right) => left.id - right.id);
  }

  close(): void {
    this.#stored.close();
  }

  get #bucketCount(): number {
    return this.#span("bucketStarts").length / WORD_BYTES - 1;
  }

  #span(section: Section): { start: number; length: number } {
    const index = SECTIONS.indexOf(section);
    const start = this.#ends[index - 1] ?? SECTIONS.length * WORD_BYTES;
    return { start, length: (this.#ends[index] ?? start) - start };
  }

  #read(section: Section, offset = 0, length = this.#span(section).length): Uint8Array {
    return this.#stored.read(this.#span(section).start + offset, length);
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

function termsIn(bytes: Uint8Array): StoredTerm[] {
  const terms: StoredTerm[] = [];
  for (const table = new ByteReader(bytes); !table.done; ) terms.push(new StoredTerm(table));
  return terms;
}
