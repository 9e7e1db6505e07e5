import { enlarge } from "../terms/word-table.js";
import { ByteReader, ByteWriter, measureVarint } from "./bytes.js";

/**
 * Collects postings in the order in which they come, and then sorts them by term in one pass.
 * A list for each term would be read from all over memory.
 */
export class PostingLog {
  /** For each posting: its term, its length, and its bytes. */
  readonly #log = new ByteWriter();
  /** By term. */
  #sizes = new Int32Array(1 << 10);
  #lastDocuments = new Int32Array(1 << 10);

  get bytesUsed(): number {
    return this.#log.length;
  }

  /** For any one term, documents must come in ascending order, each once. */
  add(term: number, document: number, inBody: number, inSymbols: number): void {
    if (term >= this.#sizes.length) {
      this.#sizes = enlarge(this.#sizes, 2 * term);
      this.#lastDocuments = enlarge(this.#lastDocuments, 2 * term);
    }
    const gap = document - (this.#lastDocuments[term] ?? 0);
    const flagged = 2 * inBody + Math.sign(inSymbols);
    const size = measureVarint(gap) + measureVarint(flagged) + (inSymbols > 0 ? measureVarint(inSymbols) : 0);
    this.#lastDocuments[term] = document;
    this.#sizes[term] = (this.#sizes[term] ?? 0) + size;

    this.#log.varint(term);
    this.#log.varint(size);
    this.#log.varint(gap);
    this.#log.varint(flagged);
    if (inSymbols > 0) this.#log.varint(inSymbols);
  }

  /** How many bytes a term's postings take. */
  measure(term: number): number {
    return this.#sizes[term] ?? 0;
  }

  /** Writes each term's postings from its place in `starts`, which it moves on. */
  copyInto(table: Uint8Array, starts: Int32Array): void {
    for (const log = new ByteReader(this.#log.view()); !log.done; ) {
      const term = log.varint();
      const start = starts[term] ?? 0;
      const end = start + log.varint();
      for (let at = start; at < end; at++) table[at] = log.byte();
      starts[term] = end;
    }
  }
}
