import type { StoredBytes } from "../contract.js";
import { ByteReader, bytesToText, bytesToWords } from "./bytes.js";
import { bucketOf, SECTIONS, type Section, WORD_BYTES } from "./format.js";

export type VisitPosting = (document: number, inBody: number, inSymbols: number) => void;

/** Reads only the parts of a segment that it is asked for. */
export class Segment {
  readonly name: string;
  readonly #stored: StoredBytes;
  readonly #ends: Uint32Array;
  #lengths?: Uint32Array;
  #payloadStarts?: Uint32Array;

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

  keys(): string[] {
    return this.#span("keys").length === 0 ? [] : bytesToText(this.#read("keys")).split("\n");
  }

  lengthOf(document: number, field: "body" | "symbols"): number {
    this.#lengths ??= bytesToWords(this.#read("lengths"));
    return this.#lengths[2 * document + (field === "body" ? 0 : 1)] ?? 0;
  }

  payloadOf(document: number): string {
    this.#payloadStarts ??= bytesToWords(this.#read("payloadStarts"));
    const [start = 0, end = 0] = this.#payloadStarts.subarray(document, document + 2);
    return bytesToText(this.#read("payloads", start, end - start));
  }

  visitPostings(term: string, visit: VisitPosting): void {
    const bucket = bucketOf(term, this.#span("bucketStarts").length / WORD_BYTES - 1);
    const [start = 0, end = 0] = bytesToWords(
      this.#read("bucketStarts", bucket * WORD_BYTES, 2 * WORD_BYTES),
    );
    visitTerms(this.#read("buckets", start, end - start), (found) => (found === term ? visit : undefined));
  }

  visitAllPostings(visitorFor: (term: string) => VisitPosting): void {
    visitTerms(this.#read("buckets"), visitorFor);
  }

  close(): void {
    this.#stored.close();
  }

  #span(section: Section): { start: number; length: number } {
    const index = SECTIONS.indexOf(section);
    const start = this.#ends[index - 1] ?? SECTIONS.length * WORD_BYTES;
    return { start, length: (this.#ends[index] ?? start) - start };
  }

  #read(section: Section, offset = 0, length = this.#span(section).length): Uint8Array {
    return this.#stored.read(this.#span(section).start + offset, length);
  }
}

function visitTerms(bytes: Uint8Array, visitorFor: (term: string) => VisitPosting | undefined): void {
  for (const table = new ByteReader(bytes); !table.done; ) {
    const visit = visitorFor(bytesToText(table.block()));
    const postings = new ByteReader(table.block());
    for (let document = 0; visit && !postings.done; ) {
      document += postings.varint();
      const flagged = postings.varint();
      visit(document, flagged >>> 1, flagged & 1 ? postings.varint() : 0);
    }
  }
}
