import { createHash } from "node:crypto";
import type { Code, ImportTable } from "../contract.js";
import { compareWithTable, hashImports, hashScope } from "./find-stale.js";
import { joinColumns, type Kept, type ResolvedFile } from "./join-columns.js";
import { describeGroup, hashLookup } from "./lookups.js";
import { type Columns, packPaths, type Table, toBytes } from "./table.js";

/** Each later update looks at these files again, which is quicker than storing a new table while they are few. */
const MAX_EDITED_FILES = 8;

/**
 * Resolves the imports of the files that changed since `previous`, and of those whose targets may have moved.
 * Gives `previous` itself if a few files changed, and none of their imports.
 */
export async function updateImportTable(code: Code, previous?: ImportTable): Promise<ImportTable> {
  const old = previous as Table | undefined;
  const comparison = old && compareWithTable(old, code);
  const kept = old && comparison && { old, ...comparison };
  if (kept?.isAllReusable) {
    if (kept.changed.length <= MAX_EDITED_FILES) return kept.old;
    const lines = updateLines(kept.old, kept.changed, code);
    return { ...kept.old, lines, hashes: code.hashes, stamp: stampFiles(code) } as Table;
  }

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

  const resolved = new Map<number, ResolvedFile>();
  for (const file of listStaleFiles(code.paths.length, kept)) {
    const path = code.paths[file] ?? "";
    lookups.clear();
    const edges = await resolve(path);
    resolved.set(file, {
      edges,
      lookups: [...lookups].map(hashLookup),
      scope: hashScope(code, path),
      imports: hashImports(code, path),
    });
  }

  const columns = joinColumns(code.paths, resolved, kept);
  const { folders, starts, targets } = columns;
  const table: Table = {
    ...columns,
    lines: updateLines(columns, new Set([...resolved.keys(), ...(kept?.changed ?? [])]), code),
    version: code.version,
    pathsStamp: code.pathsStamp,
    pathBytes: old?.pathsStamp === code.pathsStamp ? old.pathBytes : packPaths(code.paths),
    hashes: code.hashes,
    sharedLookups: Object.fromEntries([...sharedLookups].map(([group, each]) => [group, [...each]])),
    edgesStamp: hashParts(code.pathsStamp, folders.join("\0"), toBytes(starts), toBytes(targets)),
    stamp: stampFiles(code),
  };
  return table;
}

const stampFiles = ({ version, pathsStamp, hashes }: Code) => hashParts(version, pathsStamp, hashes);

/** Most edits only move a file's imports to other lines, which is no reason to resolve them again. */
function updateLines({ starts, places, lines }: Columns, files: Iterable<number>, code: Code): Uint32Array {
  const updated = lines.slice();
  for (const file of files) {
    const [start = 0, end = 0] = [starts[file], starts[file + 1]];
    if (start === end) continue;
    const importLines = code.listImportLines(code.paths[file] ?? "");
    for (let edge = start; edge < end; edge++) updated[edge] = importLines[places[edge] ?? 0] ?? 0;
  }
  return updated;
}

function listStaleFiles(count: number, kept: Kept | undefined): number[] {
  const stale: number[] = [];
  for (let file = 0; file < count; file++) if (!kept || kept.reusable[file] === -1) stale.push(file);
  return stale;
}

function hashParts(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("base64url").slice(0, 16);
}
