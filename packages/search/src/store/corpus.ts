import type { IndexedFile, IndexView } from "../contract.js";
import type { Segment } from "../segment/segment.js";
import { type Manifest, readManifest } from "./manifest.js";
import { openSegment } from "./segment-store.js";

/** How often a term occurs in each field of one file. */
export interface Occurrence {
  body: number;
  symbols: number;
  folder: number;
  name: number;
}

/** A view's files as one collection. Statistics count these files only, whatever else the segments hold. */
export class Corpus {
  readonly files: readonly IndexedFile[];
  readonly #manifest: Manifest;
  readonly #paths: Segment;
  readonly #segments: readonly Segment[];
  /** For each segment and document, the files that have that content. */
  readonly #holders: number[][][];
  readonly #occurrences = new Map<string, Map<number, Occurrence>>();

  /** Undefined when the stored index is not for these files, or a part of it has gone. */
  static open(view: IndexView): Corpus | undefined {
    const manifest = readManifest(view);
    if (!manifest) return undefined;
    const opened: Segment[] = [];
    let corpus: Corpus | undefined;
    try {
      for (const name of [manifest.paths, ...manifest.segments]) {
        const segment = openSegment(view.storage, name);
        if (!segment) return undefined;
        opened.push(segment);
      }
      const [paths, ...segments] = opened;
      corpus = paths && new Corpus(view.files, manifest, paths, segments);
      return corpus;
    } finally {
      if (!corpus) for (const segment of opened) segment.close();
    }
  }

  private constructor(
    files: readonly IndexedFile[],
    manifest: Manifest,
    paths: Segment,
    segments: Segment[],
  ) {
    this.files = files;
    this.#manifest = manifest;
    this.#paths = paths;
    this.#segments = segments;
    this.#holders = segments.map(() => []);
    for (const [file, segment] of manifest.segmentOf.entries()) {
      const holders = this.#holders[segment];
      const document = manifest.documentOf[file] ?? 0;
      if (holders) holders[document] = [...(holders[document] ?? []), file];
    }
  }

  /** By the file's place in `files`. */
  occurrencesOf(term: string): ReadonlyMap<number, Occurrence> {
    const known = this.#occurrences.get(term);
    if (known) return known;
    const found = new Map<number, Occurrence>();
    for (const [at, segment] of this.#segments.entries()) {
      segment.visitPostings(term, (document, body, symbols) => {
        for (const file of this.#holders[at]?.[document] ?? [])
          found.set(file, { body, symbols, folder: 0, name: 0 });
      });
    }
    this.#paths.visitPostings(term, (file, folder, name) => {
      found.set(file, { body: 0, symbols: 0, ...found.get(file), folder, name });
    });
    this.#occurrences.set(term, found);
    return found;
  }

  lengthOf(file: number, field: "body" | "symbols"): number {
    return this.#segmentOf(file)?.lengthOf(this.#manifest.documentOf[file] ?? 0, field) ?? 0;
  }

  payloadOf(file: number): string | undefined {
    return this.#segmentOf(file)?.payloadOf(this.#manifest.documentOf[file] ?? 0);
  }

  close(): void {
    for (const segment of [this.#paths, ...this.#segments]) segment.close();
  }

  #segmentOf(file: number): Segment | undefined {
    return this.#segments[this.#manifest.segmentOf[file] ?? -1];
  }
}
