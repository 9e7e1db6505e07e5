import { ByteWriter, wordsToBytes } from "./bytes.js";
import { chooseBucket, SECTIONS, type Section, TERMS_PER_BUCKET, WORD_BYTES } from "./format.js";
import { PostingLog } from "./postings.js";

const BYTES_PER_TERM = 100;
const NONE = -1;

/** Collects documents and postings, and lays them out as a segment. */
export class SegmentWriter {
  /** Codes written here belong to the document that was added last. */
  readonly stream = new ByteWriter();
  readonly #streamStarts: number[] = [];
  readonly #keys: string[] = [];
  readonly #lengths: number[] = [];
  readonly #payloads: Buffer[] = [];
  readonly #termIds = new Map<string, number>();
  readonly #postings = new PostingLog();

  get bytesUsed(): number {
    return this.#postings.bytesUsed + this.stream.length + this.#termIds.size * BYTES_PER_TERM;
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
    }
    return id;
  }

  /** For any one term, documents must come in ascending order, each once. */
  addPosting(term: number, document: number, inBody: number, inSymbols: number): void {
    this.#postings.add(term, document, inBody, inSymbols);
    this.#lengths[2 * document] = (this.#lengths[2 * document] ?? 0) + inBody;
    this.#lengths[2 * document + 1] = (this.#lengths[2 * document + 1] ?? 0) + inSymbols;
  }

  finish(): Uint8Array {
    const sections: Record<Section, Uint8Array> = {
      keys: Buffer.from(this.#keys.join("\n")),
      lengths: wordsToBytes(this.#lengths),
      payloadStarts: wordsToBytes([0, ...computeEnds(this.#payloads, 0)]),
      payloads: Buffer.concat(this.#payloads),
      streamStarts: wordsToBytes([...this.#streamStarts, this.stream.length]),
      streams: this.stream.view(),
      ...this.#termTable(),
    };
    const ordered = SECTIONS.map((name) => sections[name]);
    return Buffer.concat([wordsToBytes(computeEnds(ordered, SECTIONS.length * WORD_BYTES)), ...ordered]);
  }

  #termTable(): Pick<Record<Section, Uint8Array>, "bucketStarts" | "buckets"> {
    const terms = [...this.#termIds.keys()];
    const bucketCount = Math.ceil((terms.length + 1) / TERMS_PER_BUCKET);
    // Each bucket's terms are linked in the order of their ids.
    const firstInBucket = new Int32Array(bucketCount).fill(NONE);
    const nextInBucket = new Int32Array(terms.length);
    for (let id = terms.length - 1; id >= 0; id--) {
      const bucket = chooseBucket(terms[id] ?? "", bucketCount);
      nextInBucket[id] = firstInBucket[bucket] ?? NONE;
      firstInBucket[bucket] = id;
    }

    const table = new ByteWriter();
    const bucketStarts = [0];
    const postingStarts = new Int32Array(terms.length);
    for (const first of firstInBucket) {
      for (let id = first; id !== NONE; id = nextInBucket[id] ?? NONE) {
        table.text(terms[id] ?? "");
        table.varint(id);
        postingStarts[id] = table.emptyBlock(this.#postings.measure(id));
      }
      bucketStarts.push(table.length);
    }
    this.#postings.copyInto(table.view(), postingStarts);
    return { bucketStarts: wordsToBytes(bucketStarts), buckets: table.view() };
  }
}

function computeEnds(parts: readonly Uint8Array[], start: number): number[] {
  let end = start;
  return parts.map(({ length }) => {
    end += length;
    return end;
  });
}
