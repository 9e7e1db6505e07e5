import type { IndexedFile, IndexView } from "../contract.js";
import type { Segment, StoredTerm } from "../segment/segment.js";
import { exactTerm, stemOf } from "../terms/terms.js";
import { type Manifest, readManifest } from "./manifest.js";
import { openSegment } from "./segment-store.js";

/** How often a term occurs in each field of one file. */
export interface Posting {
  readonly file: number;
  readonly body: number;
  readonly symbols: number;
  folder: number;
  name: number;
}

const NONE = -1;

/**
 * A view's files as one collection, each known by its place in `files`. Statistics count these
 * files only, whatever else the segments hold.
 */
export class Corpus {
  readonly files: readonly IndexedFile[];
  readonly #manifest: Manifest;
  readonly #paths: Segment;
  readonly #segments: readonly Segment[];
  /** For each segment and document, a file with that content. `#nextTwin` leads on to the others. */
  readonly #firstHolder: Int32Array[];
  readonly #nextTwin: Int32Array;
  readonly #stored = new Map<string, (StoredTerm | undefined)[]>();
  readonly #postings = new Map<string, Posting[]>();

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
    this.#firstHolder = segments.map(({ documentCount }) => new Int32Array(documentCount).fill(NONE));
    this.#nextTwin = new Int32Array(files.length);
    for (let file = 0; file < files.length; file++) {
      const holders = this.#firstHolder[manifest.segmentOf[file] ?? NONE];
      if (!holders) continue;
      this.#nextTwin[file] = holders[this.#documentOf(file)] ?? NONE;
      holders[this.#documentOf(file)] = file;
    }
  }

  /** In no fixed order. */
  postingsOf(term: string): readonly Posting[] {
    const known = this.#postings.get(term);
    if (known) return known;
    const inPaths = new Map<number, Posting>();
    this.#paths.find(term)?.visit((file, folder, name) => {
      inPaths.set(file, { file, body: 0, symbols: 0, folder, name });
    });
    const found: Posting[] = [];
    for (const [at, stored] of this.#storedTerms(term).entries()) {
      const holders = this.#firstHolder[at];
      stored?.visit((document, body, symbols) => {
        for (let file = holders?.[document] ?? NONE; file !== NONE; file = this.#nextTwin[file] ?? NONE) {
          const inPath = inPaths.get(file);
          if (inPath) inPaths.delete(file);
          found.push({ file, body, symbols, folder: inPath?.folder ?? 0, name: inPath?.name ?? 0 });
        }
      });
    }
    for (const posting of inPaths.values()) found.push(posting);
    this.#postings.set(term, found);
    return found;
  }

  /** The files that have this name, whatever their folder and extension. */
  filesNamed(name: string): number[] {
    const files: number[] = [];
    this.#paths.find(exactTerm(stemOf(name)))?.visit((file) => files.push(file));
    return files;
  }

  /** Gives a file's stream, and a table from the terms in it to their place in `terms`, counted from 1. */
  streamsFor(terms: readonly string[]): (file: number) => { stream: Uint8Array; places: Uint16Array } {
    const tables = new Map<Segment, Uint16Array>();
    return (file) => {
      const at = this.#manifest.segmentOf[file] ?? NONE;
      const segment = this.#segments[at];
      if (!segment) return { stream: new Uint8Array(), places: new Uint16Array() };
      let places = tables.get(segment);
      if (!places) {
        places = new Uint16Array(segment.termLimit);
        for (const [place, term] of terms.entries()) {
          const stored = this.#storedTerms(term)[at];
          if (stored) places[stored.id] = place + 1;
        }
        tables.set(segment, places);
      }
      return { stream: segment.streamOf(this.#documentOf(file)), places };
    };
  }

  lengthOf(file: number, field: "body" | "symbols"): number {
    return this.#segmentOf(file)?.lengthOf(this.#documentOf(file), field) ?? 0;
  }

  payloadOf(file: number): string | undefined {
    return this.#segmentOf(file)?.payloadOf(this.#documentOf(file));
  }

  close(): void {
    for (const segment of [this.#paths, ...this.#segments]) segment.close();
  }

  #storedTerms(term: string): (StoredTerm | undefined)[] {
    const stored = this.#stored.get(term) ?? this.#segments.map((segment) => segment.find(term));
    this.#stored.set(term, stored);
    return stored;
  }

  #segmentOf(file: number): Segment | undefined {
    return this.#segments[this.#manifest.segmentOf[file] ?? NONE];
  }

  #documentOf(file: number): number {
    return this.#manifest.documentOf[file] ?? 0;
  }
}
