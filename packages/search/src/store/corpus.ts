import type { IndexedFile, IndexView } from "../contract.js";
import type { Segment, StoredTerm } from "../segment/segment.js";
import { exactTerm, getPathStem } from "../terms/terms.js";
import { type Manifest, readManifest } from "./manifest.js";
import { openSegment } from "./segment-store.js";

type Field = "body" | "symbols";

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
  readonly #holders = new Map<string, number>();
  readonly #lengths: Partial<Record<Field, Uint32Array>> = {};
  #findPlace: IndexView["findPlace"];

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
      corpus = paths && new Corpus(view, manifest, paths, segments);
      return corpus;
    } finally {
      if (!corpus) for (const segment of opened) segment.close();
    }
  }

  private constructor(
    { files, findPlace }: IndexView,
    manifest: Manifest,
    paths: Segment,
    segments: Segment[],
  ) {
    this.files = files;
    this.#findPlace = findPlace;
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

  /** A file's place, or -1. */
  fileAt(path: string): number {
    if (!this.#findPlace) {
      const places = new Map(this.files.map((file, place) => [file.path, place]));
      this.#findPlace = (wanted) => places.get(wanted);
    }
    return this.#findPlace(path) ?? NONE;
  }

  /** The files whose content has a term, in no fixed order. */
  visit(term: string, visit: (file: number, inBody: number, inSymbols: number) => void): void {
    let count = 0;
    for (const [at, stored] of this.#storedTerms(term).entries()) {
      const holders = this.#firstHolder[at];
      stored?.visit((document, inBody, inSymbols) => {
        for (let file = holders?.[document] ?? NONE; file !== NONE; file = this.#nextTwin[file] ?? NONE) {
          visit(file, inBody, inSymbols);
          count++;
        }
      });
    }
    this.#holders.set(term, count);
  }

  /** How many files `visit` would give. */
  holdersOf(term: string): number {
    if (!this.#holders.has(term)) this.visit(term, () => {});
    return this.#holders.get(term) ?? 0;
  }

  visitPaths(term: string, visit: (file: number, inFolder: number, inName: number) => void): void {
    this.#paths.find(term)?.visit(visit);
  }

  /** The files that have this name, whatever their folder and extension. */
  filesNamed(name: string): number[] {
    const files: number[] = [];
    this.#paths.find(exactTerm(getPathStem(name)))?.visit((file) => files.push(file));
    return files;
  }

  /** Gives a file's stream, and a table from the terms in it to their place in `terms`, counted from 1. */
  streamsFor(terms: readonly string[]): (file: number) => { stream: Uint8Array; places: Uint32Array } {
    const tables = new Map<Segment, Uint32Array>();
    return (file) => {
      const at = this.#manifest.segmentOf[file] ?? NONE;
      const segment = this.#segments[at];
      if (!segment) return { stream: new Uint8Array(), places: new Uint32Array() };
      let places = tables.get(segment);
      if (!places) {
        places = new Uint32Array(segment.termLimit);
        for (const [place, term] of terms.entries()) {
          const stored = this.#storedTerms(term)[at];
          if (stored) places[stored.id] = place + 1;
        }
        tables.set(segment, places);
      }
      return { stream: segment.streamOf(this.#documentOf(file)), places };
    };
  }

  /** How many terms each file has in a field. */
  lengthsOf(field: Field): Uint32Array {
    const known = this.#lengths[field];
    if (known) return known;
    const { segmentOf, documentOf } = this.#manifest;
    const segments = this.#segments;
    const lengths = new Uint32Array(this.files.length);
    for (let file = 0; file < lengths.length; file++) {
      lengths[file] = segments[segmentOf[file] ?? NONE]?.lengthOf(documentOf[file] ?? 0, field) ?? 0;
    }
    this.#lengths[field] = lengths;
    return lengths;
  }

  close(): void {
    for (const segment of [this.#paths, ...this.#segments]) segment.close();
  }

  #storedTerms(term: string): (StoredTerm | undefined)[] {
    const stored = this.#stored.get(term) ?? this.#segments.map((segment) => segment.find(term));
    this.#stored.set(term, stored);
    return stored;
  }

  #documentOf(file: number): number {
    return this.#manifest.documentOf[file] ?? 0;
  }
}
