import type { ResolvedImport } from "../contract.js";
import type { Comparison } from "./find-stale.js";
import { type Columns, findPlace, type Table } from "./table.js";

/** What resolving one file gave, and what it depended on. */
export interface ResolvedFile {
  readonly edges: readonly ResolvedImport[];
  /** These three are hashes. */
  readonly lookups: readonly number[];
  readonly scope: number;
  readonly imports: number;
}

export type Kept = Comparison & { readonly old: Table };

/** Files that were neighbours in the old table too. After one edit there are at most two such runs. */
interface Run {
  readonly from: number;
  readonly length: number;
}

/** Lays out the kept files' entries and the resolved ones', in order of file. It gives a resolved one no lines. */
export function joinColumns(
  paths: readonly string[],
  resolved: ReadonlyMap<number, ResolvedFile>,
  kept: Kept | undefined,
): Columns & Pick<Table, "folders"> {
  const columns = allocateColumns(paths.length, [...resolved.values()], kept?.old);
  const { starts, targets, places, lines, lookupStarts, lookups, scopes, imports } = columns;
  const folders = new Map<string, number>();
  function numberFolder(folder: string): number {
    if (!folders.has(folder)) folders.set(folder, paths.length + folders.size);
    return folders.get(folder) ?? 0;
  }

  function addResolved(file: number, own: ResolvedFile): void {
    let edge = starts[file] ?? 0;
    for (const { path, place } of own.edges) {
      const target = findPlace(paths, path);
      targets[edge] = target === -1 ? numberFolder(path) : target;
      places[edge++] = place;
    }
    starts[file + 1] = edge;
    lookups.set(own.lookups, lookupStarts[file]);
    lookupStarts[file + 1] = (lookupStarts[file] ?? 0) + own.lookups.length;
    scopes[file] = own.scope;
    imports[file] = own.imports;
  }

  function addKept(file: number, run: Run, { old, newPlaces }: Kept): void {
    const edges = copyStarts(old.starts, run, starts, file);
    const firstEdge = starts[file] ?? 0;
    places.set(old.places.subarray(edges.start, edges.end), firstEdge);
    lines.set(old.lines.subarray(edges.start, edges.end), firstEdge);
    for (let edge = edges.start; edge < edges.end; edge++) {
      const target = old.targets[edge] ?? 0;
      targets[firstEdge + edge - edges.start] =
        newPlaces[target] ?? numberFolder(old.folders[target - newPlaces.length] ?? "");
    }
    const asked = copyStarts(old.lookupStarts, run, lookupStarts, file);
    lookups.set(old.lookups.subarray(asked.start, asked.end), lookupStarts[file]);
    scopes.set(old.scopes.subarray(run.from, run.from + run.length), file);
    imports.set(old.imports.subarray(run.from, run.from + run.length), file);
  }

  for (let file = 0; file < paths.length; ) {
    const own = resolved.get(file);
    if (own) addResolved(file++, own);
    else if (kept) {
      const run = measureRun(kept.reusable, file);
      addKept(file, run, kept);
      file += run.length;
    } else throw new Error(`${paths[file]} was neither resolved nor kept.`);
  }
  return {
    ...columns,
    targets: targets.subarray(0, starts.at(-1)),
    places: places.subarray(0, starts.at(-1)),
    lines: lines.subarray(0, starts.at(-1)),
    lookups: lookups.subarray(0, lookupStarts.at(-1)),
    folders: [...folders.keys()],
  };
}

/** With room for all that is new and all that is old. */
function allocateColumns(fileCount: number, resolved: readonly ResolvedFile[], old?: Columns): Columns {
  const edgeCount = resolved.reduce((sum, { edges }) => sum + edges.length, old?.targets.length ?? 0);
  const lookupCount = resolved.reduce((sum, { lookups }) => sum + lookups.length, old?.lookups.length ?? 0);
  return {
    starts: new Uint32Array(fileCount + 1),
    targets: new Uint32Array(edgeCount),
    places: new Uint32Array(edgeCount),
    lines: new Uint32Array(edgeCount),
    lookupStarts: new Uint32Array(fileCount + 1),
    lookups: new Uint32Array(lookupCount),
    scopes: new Uint32Array(fileCount),
    imports: new Uint32Array(fileCount),
  };
}

function measureRun(oldPlaces: Int32Array, file: number): Run {
  const from = oldPlaces[file] ?? 0;
  let length = 1;
  while (oldPlaces[file + length] === from + length) length++;
  return { from, length };
}

/** Continues `starts` from `file` with a run's, and gives the stretch of old entries that they cover. */
function copyStarts(oldStarts: Uint32Array, { from, length }: Run, starts: Uint32Array, file: number) {
  const start = oldStarts[from] ?? 0;
  const shift = (starts[file] ?? 0) - start;
  for (let at = 1; at <= length; at++) starts[file + at] = (oldStarts[from + at] ?? 0) + shift;
  return { start, end: oldStarts[from + length] ?? 0 };
}
