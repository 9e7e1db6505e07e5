import type { IndexedFile } from "../contract.js";
import type { Segment } from "../segment/segment.js";
import type { Manifest } from "./manifest.js";

export const NOWHERE = -1;
/** Up to this many keys are searched for one by one, which is quicker than a table of them. */
const FEW_KEYS = 8;

/** Where each file's document is. A file with no content, or whose key no segment holds, is `NOWHERE`. */
export interface Placement {
  readonly segments: readonly string[];
  readonly segmentOf: Int32Array;
  readonly documentOf: Int32Array;
  /** The places of the files whose key no segment holds. */
  readonly missing: readonly number[];
}

/** Most files are where `hint` has them, so after an edit few keys are searched for. */
export function placeFiles(
  files: readonly IndexedFile[],
  segments: readonly Segment[],
  hint?: Omit<Manifest, "paths">,
): Placement {
  const names = segments.map(({ name }) => name);
  const keys = segments.map((segment) => segment.keys());
  const renumbered = hint?.segments.map((name) => names.indexOf(name)) ?? [];
  const segmentOf = new Int32Array(files.length).fill(NOWHERE);
  const documentOf = new Int32Array(files.length);

  const unplaced: number[] = [];
  for (let file = 0; file < files.length; file++) {
    const key = files[file]?.key;
    if (!key) continue;
    const segment = renumbered[hint?.segmentOf[file] ?? NOWHERE] ?? NOWHERE;
    const document = hint?.documentOf[file] ?? 0;
    if (segment === NOWHERE || keys[segment]?.[document] !== key) unplaced.push(file);
    else [segmentOf[file], documentOf[file]] = [segment, document];
  }

  const find = unplaced.length <= FEW_KEYS ? searchKeys(keys) : tabulateKeys(keys);
  const missing = unplaced.filter((file) => {
    const found = find(files[file]?.key ?? "");
    if (found) [segmentOf[file], documentOf[file]] = found;
    return !found;
  });
  return { segments: names, segmentOf, documentOf, missing };
}

type Keys = readonly (readonly string[])[];
type FindKey = (key: string) => [segment: number, document: number] | undefined;

function searchKeys(keys: Keys): FindKey {
  return (key) => {
    const segment = keys.findLastIndex((own) => own.includes(key));
    return segment === NOWHERE ? undefined : [segment, keys[segment]?.indexOf(key) ?? 0];
  };
}

function tabulateKeys(keys: Keys): FindKey {
  const places = new Map<string, [number, number]>();
  for (const [segment, own] of keys.entries())
    own.forEach((key, document) => void places.set(key, [segment, document]));
  return (key) => places.get(key);
}
