import type { Stats } from "node:fs";
import type { RepoFile } from "../contract.js";
import { createRepoFile } from "../repo-file.js";
import { joinHashes, replaceHashes } from "./joined-hashes.js";
import type { Row } from "./row.js";

const STAMP_LENGTH = 4;

/** Rows that took the places of others. */
export type EditedRows = readonly (readonly [place: number, row: Row])[];

/** The rows of a scan, in the order of their paths. It never changes. */
export class RowTable {
  readonly files: readonly RepoFile[];
  /** Each file's stamp, or NaNs, which equal nothing. */
  readonly stamps: Float64Array;
  #hashes: string | undefined;
  #places: ReadonlyMap<string, number> | undefined;

  constructor(files: readonly RepoFile[], stamps: Float64Array, hashes?: string) {
    this.files = files;
    this.stamps = stamps;
    this.#hashes = hashes;
  }

  static fromRows(rows: readonly Row[]): RowTable {
    const stamps = new Float64Array(STAMP_LENGTH * rows.length);
    for (const [place, row] of rows.entries()) writeStamp(stamps, place, row);
    return new RowTable(
      rows.map(({ file }) => file),
      stamps,
    );
  }

  /** As `joinHashes` gives them. */
  get hashes(): string {
    this.#hashes ??= joinHashes(this.files);
    return this.#hashes;
  }

  /** By path. */
  get places(): ReadonlyMap<string, number> {
    this.#places ??= indexPaths(this.files);
    return this.#places;
  }

  findRow(path: string): Row | undefined {
    const place = this.places.get(path) ?? this.files.length;
    const file = this.files[place];
    if (!file) return undefined;
    const start = STAMP_LENGTH * place;
    const [size = Number.NaN, modified = 0, changed = 0, inode = 0] = this.stamps.subarray(start);
    return { file, stamp: Number.isNaN(size) ? null : [size, modified, changed, inode] };
  }

  hasStamp(place: number, { size, mtimeMs, ctimeMs, ino }: Stats): boolean {
    const { stamps } = this;
    const at = STAMP_LENGTH * place;
    return (
      stamps[at] === size &&
      stamps[at + 1] === mtimeMs &&
      stamps[at + 2] === ctimeMs &&
      stamps[at + 3] === ino
    );
  }

  /** Each new row must have the path of the one that it replaces. */
  withEdits(edits: EditedRows): RowTable {
    if (edits.length === 0) return this;
    const files = [...this.files];
    const stamps = this.stamps.slice();
    for (const [place, row] of edits) {
      files[place] = createRepoFile(row.file);
      writeStamp(stamps, place, row);
    }
    const places = edits.map(([place]) => place);
    const edited = new RowTable(files, stamps, replaceHashes(this.hashes, files, places));
    edited.#places = this.#places;
    return edited;
  }
}

function writeStamp(stamps: Float64Array, place: number, { stamp }: Row): void {
  if (stamp) stamps.set(stamp, STAMP_LENGTH * place);
  else stamps.fill(Number.NaN, STAMP_LENGTH * place, STAMP_LENGTH * (place + 1));
}

function indexPaths(files: readonly RepoFile[]): Map<string, number> {
  const places = new Map<string, number>();
  for (let place = 0; place < files.length; place++) places.set(files[place]?.path ?? "", place);
  return places;
}
