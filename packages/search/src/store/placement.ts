import type { Segment } from "../segment/segment.js";
import type { Manifest } from "./manifest.js";

export const NOWHERE = -1;
/** Up to this many keys are searched for one by one, which is quicker than a table of them. */
const FEW_KEYS = 32;

/** Where each file's document is. A file with no content, or whose key no segment holds, is `NOWHERE`. */
export interface Placement {
  readonly segments: readonly string[];
  readonly segmentOf: Int32Array;
  readonly documentOf: Int32Array;
  /** The places of the files whose key no segment holds. */
  readonly missing: readonly number[];
}

/** Where the files were before. */
export interface EarlierPlacement extends Omit<Manifest, "paths" | "lengths"> {
  /** The only files whose keys may differ from those that it was made for. Without it, any may. */
  readonly doubtful?: readonly number[];
}

export interface KeyedFiles {
  readonly count: number;
  findKey(file: number): string | undefined;
}

/** Most files are where they were, so after an edit few keys are searched for. */
export function placeFiles(
  files: KeyedFiles,
  segments: readonly Segment[],
  earlier?: EarlierPlacement,
): Placement {
  const names = segments.map(({ name }) => name);
  const { segmentOf, documentOf, moved } = copyPlacement(files.count, names, earlier);
  const doubtful = earlier?.doubtful ? new Set([...earlier.doubtful, ...moved]) : segmentOf.keys();

  const unplaced: [file: number, key: string][] = [];
  for (const file of doubtful) {
    const key = files.findKey(file);
    // Reading a segment's keys is worth it only when all its files are checked.
    const earlierKey = earlier?.doubtful
      ? undefined
      : segments[segmentOf[file] ?? NOWHERE]?.keys()[documentOf[file] ?? 0];
    if (key && key === earlierKey) continue;
    [segmentOf[file], documentOf[file]] = [NOWHERE, 0];
    if (key) unplaced.push([file, key]);
  }

  const find = unplaced.length <= FEW_KEYS ? searchKeys(segments) : tabulateKeys(segments);
  const missing: number[] = [];
  for (const [file, key] of unplaced) {
    const found = find(key);
    if (found) [segmentOf[file], documentOf[file]] = found;
    else missing.push(file);
  }
  return { segments: names, segmentOf, documentOf, missing };
}

/** A query looks every term up in every segment that it is given, and most that edits leave are soon unused. */
export function dropUnusedSegments(placement: Placement): Omit<Placement, "missing"> {
  const segments = placement.segments.filter((_, place) => placement.segmentOf.includes(place));
  const { segmentOf, documentOf } = copyPlacement(placement.segmentOf.length, segments, placement);
  return { segments, segmentOf, documentOf };
}

/** With `earlier`, only its doubtful files are read. */
export function readLengths(
  { segmentOf, documentOf }: Placement,
  segments: readonly Segment[],
  earlier?: { readonly lengths: Manifest["lengths"]; readonly doubtful: readonly number[] },
): Manifest["lengths"] {
  const body = earlier?.lengths.body.slice() ?? new Uint32Array(segmentOf.length);
  const symbols = earlier?.lengths.symbols.slice() ?? new Uint32Array(segmentOf.length);
  for (const file of earlier?.doubtful ?? segmentOf.keys()) {
    const segment = segments[segmentOf[file] ?? NOWHERE];
    body[file] = segment?.lengthOf(documentOf[file] ?? 0, "body") ?? 0;
    symbols[file] = segment?.lengthOf(documentOf[file] ?? 0, "symbols") ?? 0;
  }
  return { body, symbols };
}

/** The earlier places, in the present numbering of segments. `moved` are the files whose segment has gone. */
function copyPlacement(count: number, names: readonly string[], earlier?: EarlierPlacement) {
  const segmentOf = new Int32Array(count).fill(NOWHERE);
  const documentOf = new Int32Array(count);
  const moved: number[] = [];
  if (!earlier) return { segmentOf, documentOf, moved };

  const before = new Int32Array(earlier.segmentOf.subarray(0, count));
  segmentOf.set(before);
  documentOf.set(earlier.documentOf.subarray(0, count));
  // The large segments are the oldest, and seldom get another number, so most files aren't visited.
  for (const [oldNumber, name] of earlier.segments.entries()) {
    const newNumber = names.indexOf(name);
    if (newNumber === oldNumber) continue;
    for (let file = before.indexOf(oldNumber); file !== -1; file = before.indexOf(oldNumber, file + 1)) {
      segmentOf[file] = newNumber;
      if (newNumber === NOWHERE) moved.push(file);
    }
  }
  return { segmentOf, documentOf, moved };
}

type FindKey = (key: string) => [segment: number, document: number] | undefined;

function searchKeys(segments: readonly Segment[]): FindKey {
  return (key) => {
    for (let segment = segments.length - 1; segment >= 0; segment--) {
      const document = segments[segment]?.findDocument(key) ?? NOWHERE;
      if (document !== NOWHERE) return [segment, document];
    }
    return undefined;
  };
}

function tabulateKeys(segments: readonly Segment[]): FindKey {
  const places = new Map<string, [number, number]>();
  for (const [place, segment] of segments.entries())
    segment.keys().forEach((key, document) => void places.set(key, [place, document]));
  return (key) => places.get(key);
}
