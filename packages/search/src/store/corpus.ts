import type { IndexedFile, IndexView } from "../contract.js";
import type { Segment, StoredTerm } from "../segment/segment.js";
import { exactTerm, getPathStem } from "../terms/terms.js";
import {
  addHolders,
  dropCounts,
  type FilesOfDocuments,
  HOLDER_LENGTH,
  type Holders,
  NONE,
} from "./holders.js";
import { type Field, type Manifest, readManifest } from "./manifest.js";
import { openSegment } from "./segment-store.js";

/**
 * A view's files as one collection, each known by its place in `files`. Statistics count these
 * files only, whatever else the segments hold.
 */
export class Corpus {
  readonly files: readonly IndexedFile[];
  readonly #manifest: Manifest;
  readonly #paths: Segment;
  readonly #segments: readonly Segment[];
  /** By segment. */
  readonly #filesOfDocuments: readonly FilesOfDocuments[];
  readonly #stored = new Map<string, (StoredTerm | undefined)[]>();
  readonly #holders = new Map<string, Holders>();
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
    this.#filesOfDocuments = linkDocumentsToFiles(manifest, segments);
  }

  /** A file's place, or -1. */
  fileAt(path: string): number {
    if (!this.#findPlace) {
      const places = new Map(this.files.map((file, place) => [file.path, place]));
      this.#findPlace = (wanted) => places.get(wanted);
    }
    return this.#findPlace(path) ?? NONE;
  }

  /** The files whose content has a term. */
  listHolders(term: string): Holders {
    const known = this.#holders.get(term);
    if (known) return known;
    const holders: number[] = [];
    const stored = this.#storedTerms(term);
    this.#filesOfDocuments.forEach((files, at) => {
      const postings = stored[at]?.postings;
      if (postings) addHolders(holders, postings, files);
    });
    this.#holders.set(term, holders);
    return holders;
  }

  /** The same files, without the counts. */
  listFilesWith(term: string): number[] {
    return dropCounts(this.listHolders(term));
  }

  /** How many they are. */
  holdersOf(term: string): number {
    return this.listHolders(term).length / HOLDER_LENGTH;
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
    return this.#manifest.lengths[field];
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

function linkDocumentsToFiles({ segmentOf, documentOf }: Manifest, segments: readonly Segment[]) {
  const nextTwin = new Int32Array(segmentOf.length);
  const firstFiles = segments.map(({ documentCount }) => new Int32Array(documentCount).fill(NONE));
  for (let file = 0; file < segmentOf.length; file++) {
    const firstFile = firstFiles[segmentOf[file] ?? NONE];
    if (!firstFile) continue;
    const document = documentOf[file] ?? 0;
    nextTwin[file] = firstFile[document] ?? NONE;
    firstFile[document] = file;
  }
  return firstFiles.map((firstFile): FilesOfDocuments => ({ firstFile, nextTwin }));
}
