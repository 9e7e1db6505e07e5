import { crc32 } from "node:zlib";
import type { Code, FileChange } from "../contract.js";
import { describeGroup, findFilesThatAsked } from "./lookups.js";
import { type Table, unpackPaths } from "./table.js";

/** Hashes are compared this many files at a time. */
const FILES_PER_BLOCK = 256;

export interface Comparison {
  /** Each file's place in the old table, or -1 if it must be resolved again. */
  readonly reusable: Int32Array;
  /** Each old file's place now, or -1 if it is gone. */
  readonly newPlaces: Int32Array;
  /** The files that are new, or have other content. */
  readonly changed: readonly number[];
  /** The shared lookups of the groups that nothing affected. */
  readonly sharedLookups: Table["sharedLookups"];
  /** The old table holds, but for the lines of the changed files. */
  readonly isAllReusable: boolean;
}

export const hashImports = (code: Code, path: string) => crc32(code.describeImports(path));

export function hashScope(code: Code, path: string): number {
  const scope = code.describeScope(path);
  return scope === "" ? 0 : crc32(scope) || 1;
}

/** Which files' edges still hold: those whose imports are unchanged, and whose lookups no change affects. Undefined if none does. */
export function compareWithTable(old: Table, code: Code): Comparison | undefined {
  if (old.version !== code.version) return undefined;
  const isSameList = old.pathsStamp === code.pathsStamp;
  const oldPaths = isSameList ? code.paths : unpackPaths(old.pathBytes);
  const { oldPlaces, newPlaces } = isSameList
    ? keepPlaces(code.paths.length)
    : alignPaths(oldPaths, code.paths);
  const changed = findChangedFiles(old.hashes, code, isSameList ? undefined : oldPlaces);

  const changes: FileChange[] = [];
  const reusable = oldPlaces.slice();
  for (const file of changed) {
    const [path = "", oldPlace = -1] = [code.paths[file], oldPlaces[file]];
    const hasNewScope = hashScope(code, path) !== (old.scopes[oldPlace] ?? 0);
    changes.push({ path, status: oldPlace === -1 ? "added" : "modified", hasNewScope });
    if (hasNewScope || hashImports(code, path) !== old.imports[oldPlace]) reusable[file] = -1;
  }
  for (let place = newPlaces.indexOf(-1); place !== -1; place = newPlaces.indexOf(-1, place + 1))
    changes.push({ path: oldPaths[place] ?? "", status: "deleted", hasNewScope: old.scopes[place] !== 0 });

  const affected = new Set(changes.flatMap(code.listAffectedLookups));
  const sharedLookups: Record<string, readonly string[]> = {};
  for (const [group, lookups] of Object.entries(old.sharedLookups)) {
    if (lookups.some((lookup) => affected.has(lookup))) affected.add(describeGroup(group));
    else sharedLookups[group] = lookups;
  }
  for (const oldPlace of findFilesThatAsked(old, [...affected])) {
    const file = newPlaces[oldPlace] ?? -1;
    if (file !== -1) reusable[file] = -1;
  }
  return { reusable, newPlaces, changed, sharedLookups, isAllReusable: isSameList && !reusable.includes(-1) };
}

function keepPlaces(count: number) {
  const places = new Int32Array(count);
  for (let place = 0; place < count; place++) places[place] = place;
  return { oldPlaces: places, newPlaces: places };
}

/** Walks two sorted lists side by side. */
function alignPaths(before: readonly string[], after: readonly string[]) {
  const oldPlaces = new Int32Array(after.length).fill(-1);
  const newPlaces = new Int32Array(before.length).fill(-1);
  for (let old = 0, now = 0; old < before.length && now < after.length; ) {
    if (before[old] === after[now]) {
      oldPlaces[now] = old;
      newPlaces[old++] = now++;
    } else if ((before[old] ?? "") < (after[now] ?? "")) old++;
    else now++;
  }
  return { oldPlaces, newPlaces };
}

/** The files that are new or have another hash. Without `oldPlaces`, each file is where it was. */
function findChangedFiles(oldHashes: string, { paths, hashes }: Code, oldPlaces?: Int32Array): number[] {
  const width = hashes.length / paths.length;
  const cut = (joined: string, start: number, count: number) =>
    joined.slice(start * width, (start + count) * width);
  const changed: number[] = [];
  for (let start = 0; start < paths.length; start += FILES_PER_BLOCK) {
    if (!oldPlaces && cut(oldHashes, start, FILES_PER_BLOCK) === cut(hashes, start, FILES_PER_BLOCK))
      continue;
    for (let file = start; file < Math.min(start + FILES_PER_BLOCK, paths.length); file++) {
      const oldPlace = oldPlaces?.[file] ?? file;
      if (oldPlace === -1 || cut(oldHashes, oldPlace, 1) !== cut(hashes, file, 1)) changed.push(file);
    }
  }
  return changed;
}
