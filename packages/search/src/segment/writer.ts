import { ByteWriter, wordsToBytes } from "./bytes.js";
import { bucketOf, SECTIONS, type Section, TERMS_PER_BUCKET, WORD_BYTES } from "./format.js";

/** A posting is held as its document, its two counts, and the place of the term's next posting. */
const STRIDE = 4;

/** Collects documents and postings in typed arrays, and lays them out as a segment. */
export class SegmentWriter {
  /** Codes written here belong to the document that was added last. */
  readonly stream = new ByteWriter();
  readonly #streamStarts: number[] = [];
  readonly #keys: string[] = [];
  readonly #lengths: number[] = [];
  readonly #payloads: Buffer[] = [];
  readonly #termIds = new Map<string, number>();
  readonly #first: number[] = [];
  readonly #last: number[] = [];
  #postings = new Uint32Array(1 << 12);
  /** Place 0 stands for "none". */
  #used = STRIDE;

  get bytesUsed(): number {
    return this.#used * WORD_BYTES + this.stream.length + this.#termIds.size * 100;
  }

  addDocument(key: string, payload: string): number {
    this.#lengths.push(0, 0);
    this.#streamStarts.push(this.stream.length);
    this.#payloads.push(Buffer.from(payload));
    return this.#keys.push(key) - 1;
  }

  termId(term: string): number {
    let id = this.#termIds.get(term);
    if (id === undefined) {
      id = this.#termIds.size;
      this.#termIds.set(term, id);
      this.#first.push(0);
      this.#last.push(0);
    }
    return id;
  }

  /** For any one term, documents must come in ascending order. */
  count(term: number, document: number, inBody: number, inSymbols: number): void {
    let at = this.#last[term] ?? 0;
    if (at === 0 || this.#postings[at] !== document) at = this.#append(term, document);
    this.#postings[at + 1] = (this.#postings[at + 1] ?? 0) + inBody;
    this.#postings[at + 2] = (this.#postings[at + 2] ?? 0) + inSymbols;
    this.#lengths[2 * document] = (this.#lengths[2 * document] ?? 0) + inBody;
    this.#lengths[2 * document + 1] = (this.#lengths[2 * document + 1] ?? 0) + inSymbols;
  }

  finish(): Uint8Array {
    const sections: Record<Section, Uint8Array> = {
      keys: Buffer.from(this.#keys.join("\n")),
      lengths: wordsToBytes(this.#lengths),
      payloadStarts: wordsToBytes([0, ...endsOf(this.#payloads, 0)]),
      payloads: Buffer.concat(this.#payloads),
      streamStarts: wordsToBytes([...this.#streamStarts, this.stream.length]),
      streams: this.stream.view(),
      ...this.#termTable(),
    };
    const ordered = SECTIONS.map((name) => sections[name]);
    return Buffer.concat([wordsToBytes(endsOf(ordered, SECTIONS.length * WORD_BYTES)), ...ordered]);
  }

  #append(term: number, document: number): number {
    if (this.#used === this.#postings.length) {
      const larger = new Uint32Array(this.#used * 2);
      larger.set(this.#postings);
      this.#postings = larger;
    }
    const at = this.#used;
    const previous = this.#last[term];
    if (previous) this.#postings[previous + 3] = at;
    else this.#first[term] = at;
    this.#last[term] = at;
    this.#postings[at] = document;
    this.#used += STRIDE;
    return at;
  }

  #termTable(): Pick<Record<Section, Uint8Array>, "bucketStarts" | "buckets"> {
    const bucketCount = Math.ceil((this.#termIds.size + 1) / TERMS_PER_BUCKET);
    const buckets = Array.from({ length: bucketCount }, (): string[] => []);
    for (const term of this.#termIds.keys()) buckets[bucketOf(term, bucketCount)]?.push(term);

    const table = new ByteWriter();
    const scratch = new ByteWriter();
    const starts = [0];
    for (const terms of buckets) {
      for (const term of terms) {
        const id = this.termId(term);
        table.block(Buffer.from(term));
        table.varint(id);
        table.block(this.#encodePostings(id, scratch));
      }
      starts.push(table.length);
    }
    return { bucketStarts: wordsToBytes(starts), buckets: table.view() };
  }

  #encodePostings(term: number, out: ByteWriter): Uint8Array {
    out.length = 0;
    let previous = 0;
    for (let at = this.#first[term] ?? 0; at !== 0; at = this.#postings[at + 3] ?? 0) {
      const document = this.#postings[at] ?? 0;
      const inSymbols = this.#postings[at + 2] ?? 0;
      out.varint(document - previous);
      out.varint((this.#postings[at + 1] ?? 0) * 2 + Math.sign(inSymbols));
      if (inSymbols > 0) out.varint(inSymbols);
      previous = document;
    }
    return out.view();
  }
}

function endsOf(parts: readonly Uint8Array[], start: number): number[] {
  let end = start;
  return parts.map(({ length }) => {
    end += length;
    return end;
  });
}
