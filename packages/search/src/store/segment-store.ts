import { randomBytes } from "node:crypto";
import type { IndexStorage } from "../contract.js";
import { FORMAT_VERSION } from "../segment/format.js";
import { Segment } from "../segment/segment.js";
import { TERMS_VERSION } from "../terms/terms.js";

const FOLDER = "segments";
export const INDEX_VERSION = `v${FORMAT_VERSION}.${TERMS_VERSION}`;

export function openSegment(storage: IndexStorage, name: string): Segment | undefined {
  const stored = storage.open(name);
  return stored && new Segment(name, stored);
}

/** The keys of all the content that a storage holds, for any view. */
export function listIndexedKeys(storage: IndexStorage): Set<string> {
  const store = new SegmentStore(storage);
  try {
    store.load();
    return new Set(store.segments.flatMap((segment) => segment.keys()));
  } finally {
    store.close();
  }
}

/** The segments that all views share, oldest first, for the length of one update. */
export class SegmentStore {
  readonly #storage: IndexStorage;
  segments: Segment[] = [];

  constructor(storage: IndexStorage) {
    this.#storage = storage;
  }

  load(): void {
    for (const name of this.#storage.list(FOLDER)) {
      if (name.startsWith(`${INDEX_VERSION}-`)) this.#open(`${FOLDER}/${name}`);
      else this.#storage.remove(`${FOLDER}/${name}`);
    }
  }

  add(bytes: Uint8Array): void {
    const sequence = String(Number(this.segments.at(-1)?.name.split("-")[1] ?? 0) + 1).padStart(9, "0");
    // The random part stops a stale view from mistaking a new segment for one that was deleted.
    const name = `${FOLDER}/${INDEX_VERSION}-${sequence}-${randomBytes(6).toString("hex")}`;
    this.#storage.write(name, bytes);
    this.#open(name);
  }

  remove(doomed: readonly Segment[]): void {
    this.segments = this.segments.filter((segment) => !doomed.includes(segment));
    for (const segment of doomed) {
      segment.close();
      this.#storage.remove(segment.name);
    }
  }

  close(): void {
    for (const segment of this.segments) segment.close();
  }

  #open(name: string): void {
    const segment = openSegment(this.#storage, name);
    if (segment) this.segments.push(segment);
  }
}
