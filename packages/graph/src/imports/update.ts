import { createHash } from "node:crypto";
import type { Code, ImportEdge, ImportTable } from "../contract.js";
import { type Comparison, compareWithTable, hashScope } from "./find-stale.js";
import { addLookup, describeGroup, FILTER_WORDS, hashLookup } from "./lookup-filter.js";
import { type Columns, findPlace, type Table, toBytes } from "./table.js";

/** Resolves the imports of the files that changed since `previous`, and of those whose targets may have moved. */
export async function updateImportTable(code: Code, previous?: ImportTable): Promise<ImportTable> {
  const old = previous as Table | undefined;
  const comparison = old && compareWithTable(old, code);
  const kept = old && comparison && { old, ...comparison };

  const { scopes, filters } = copyFileColumns(code.paths.length, kept);
  const sharedLookups = new Map(
    Object.entries(kept?.sharedLookups ?? {}).map(([group, lookups]) => [group, new Set(lookups)]),
  );
  const lookups = new Set<string>();
  const resolve = code.createResolver({
    onLookup: (lookup) => lookups.add(lookup),
    onGroup: (group) => lookups.add(describeGroup(group)),
    onSharedLookup: (group, lookup) =>
      sharedLookups.set(group, (sharedLookups.get(group) ?? new Set()).add(lookup)),
  });

  const resolved = new Map<number, readonly ImportEdge[]>();
  for (const file of listStaleFiles(code.paths.length, kept)) {
    const path = code.paths[file] ?? "";
    lookups.clear();
    resolved.set(file, await resolve(path));
    scopes[file] = hashScope(code, path);
    filters.fill(0, file * FILTER_WORDS, (file + 1) * FILTER_WORDS);
    for (const lookup of lookups) addLookup(filters, file, hashLookup(lookup));
  }

  const { folders, ...edges } = joinEdges(code.paths, resolved, kept);
  const table: Table = {
    ...edges,
    folders,
    scopes,
    filters,
    version: code.version,
    pathsStamp: code.pathsStamp,
    pathBytes: old?.pathsStamp === code.pathsStamp ? old.pathBytes : Buffer.from(code.paths.join("\0")),
    hashes: code.hashes,
    sharedLookups: Object.fromEntries([...sharedLookups].map(([group, each]) => [group, [...each]])),
    edgesStamp: hashParts(code.pathsStamp, folders.join("\0"), toBytes(edges.starts), toBytes(edges.targets)),
    stamp: hashParts(code.version, code.pathsStamp, code.hashes),
  };
  return table;
}

type Kept = Comparison & { readonly old: Table };

function listStaleFiles(count: number, kept: Kept | undefined): number[] {
  const stale: number[] = [];
  for (let file = 0; file < count; file++) if (!kept || kept.reusable[file] === -1) stale.push(file);
  return stale;
}

function copyFileColumns(count: number, kept: Kept | undefined): Pick<Columns, "scopes" | "filters"> {
  const scopes = new Uint32Array(count);
  const filters = new Uint32Array(count * FILTER_WORDS);
  if (!kept) return { scopes, filters };
  for (const { from, to, length } of findRuns(kept.reusable)) {
    scopes.set(kept.old.scopes.subarray(from, from + length), to);
    filters.set(
      kept.old.filters.subarray(from * FILTER_WORDS, (from + length) * FILTER_WORDS),
      to * FILTER_WORDS,
    );
  }
  return { scopes, filters };
}

/** The stretches of files that were neighbours in the old table too. After one edit there are two. */
function findRuns(oldPlaces: Int32Array): { from: number; to: number; length: number }[] {
  const runs = [];
  for (let to = 0; to < oldPlaces.length; to++) {
    const from = oldPlaces[to] ?? -1;
    if (from === -1) continue;
    let length = 1;
    while (oldPlaces[to + length] === from + length) length++;
    runs.push({ from, to, length });
    to += length - 1;
  }
  return runs;
}

/** Puts the kept edges and the new ones in order of file. */
function joinEdges(
  paths: readonly string[],
  resolved: ReadonlyMap<number, readonly ImportEdge[]>,
  kept: Kept | undefined,
) {
  const added = [...resolved.values()].reduce((sum, { length }) => sum + length, 0);
  const starts = new Uint32Array(paths.length + 1);
  const targets = new Uint32Array(added + (kept?.old.targets.length ?? 0));
  const lines = new Uint32Array(targets.length);
  const folderNumbers = new Map<string, number>();
  function numberFolder(folder: string): number {
    if (!folderNumbers.has(folder)) folderNumbers.set(folder, paths.length + folderNumbers.size);
    return folderNumbers.get(folder) ?? 0;
  }

  let count = 0;
  for (let file = 0; file < paths.length; file++) {
    const oldPlace = kept?.reusable[file] ?? -1;
    if (kept && oldPlace !== -1) {
      const { old, newPlaces } = kept;
      for (let edge = old.starts[oldPlace] ?? 0; edge < (old.starts[oldPlace + 1] ?? 0); edge++) {
        const target = old.targets[edge] ?? 0;
        targets[count] = newPlaces[target] ?? numberFolder(old.folders[target - newPlaces.length] ?? "");
        lines[count++] = old.lines[edge] ?? 0;
      }
    } else {
      for (const { path, line } of resolved.get(file) ?? []) {
        const place = findPlace(paths, path);
        targets[count] = place === -1 ? numberFolder(path) : place;
        lines[count++] = line;
      }
    }
    starts[file + 1] = count;
  }
  return {
    starts,
    targets: targets.subarray(0, count),
    lines: lines.subarray(0, count),
    folders: [...folderNumbers.keys()],
  };
}

function hashParts(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("base64url").slice(0, 16);
}
