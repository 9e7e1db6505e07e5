import { lstatSync } from "node:fs";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { foldersAbove } from "@gromit/text/internal";
import type { RepoFile } from "../contract.js";
import type { ListedPath } from "../git/list-paths.js";
import type { ListingSummary } from "./listing-summary.js";
import type { Row } from "./row.js";
import { type EditedRows, RowTable } from "./row-table.js";
import { LINK, type ScanFile } from "./scanner.js";

const FILES_PER_YIELD = 500;

/** The last scan's rows. */
export interface KnownRows {
  readonly table: RowTable;
  /** The paths whose files may have changed. */
  readonly touched: ReadonlySet<string>;
}

export interface UpdatedRows {
  readonly table: RowTable;
  /** How it differs from the known table. Undefined if that may have other paths. */
  readonly edits?: EditedRows;
  /** New, or with other content. */
  readonly changed: readonly RepoFile[];
  /** Whether a path has come or gone, or has another language or role. */
  readonly isRelisted: boolean;
  readonly isRestamped: boolean;
}

export async function checkKnownRows(
  root: string,
  table: RowTable,
  signal?: AbortSignal,
): Promise<KnownRows> {
  const touched = new Set<string>();
  for (let start = 0; start < table.files.length; start += FILES_PER_YIELD) {
    await yieldToEventLoop(undefined, { signal });
    for (const path of listTouchedPaths(root, table, start)) touched.add(path);
  }
  return { table, touched };
}

function listTouchedPaths(root: string, table: RowTable, start: number): string[] {
  const touched: string[] = [];
  const end = Math.min(start + FILES_PER_YIELD, table.files.length);
  for (let place = start; place < end; place++) {
    const path = table.files[place]?.path ?? "";
    try {
      if (!table.hasStamp(place, lstatSync(`${root}/${path}`))) touched.push(path);
    } catch {
      // Scanning it finds out why.
      touched.push(path);
    }
  }
  return touched;
}

/** A row for each listed path at which something is found. Only new and touched files are read. */
export async function scanListedPaths(
  paths: readonly ListedPath[],
  known: KnownRows,
  { scanFile, signal }: { scanFile: ScanFile; signal?: AbortSignal },
): Promise<UpdatedRows> {
  const changes = new RowChanges();
  const rows: Row[] = [];
  // A folder that is moved away and linked to keeps its files' stamps. The link is listed before them.
  const links = new Set<string>();
  const isBehindLink = (path: string) =>
    links.size > 0 && foldersAbove(path).some((folder) => links.has(folder));
  let scanned = 0;
  for (const entry of paths) {
    const before = known.table.findRow(entry.path);
    if (before && !known.touched.has(entry.path) && !entry.nested && !isBehindLink(entry.path)) {
      rows.push(before);
      continue;
    }
    if (scanned++ % FILES_PER_YIELD === 0) await yieldToEventLoop(undefined, { signal });
    const row = scanFile(entry);
    if (!row) continue;
    if (row.file.skipped === LINK) links.add(entry.path);
    rows.push(row);
    changes.note(before, row);
  }
  const isRelisted = changes.isRelisted || rows.length !== known.table.files.length;
  return { ...changes, table: RowTable.fromRows(rows), isRelisted };
}

/** For a listing that is as it was. Undefined if a file has come or gone after all, or very many were touched. */
export function scanTouchedPaths(
  { nested, absent }: ListingSummary,
  { table, touched }: KnownRows,
  scanFile: ScanFile,
): UpdatedRows | undefined {
  if (touched.size > FILES_PER_YIELD) return undefined;
  const entries = [...[...touched].map((path) => ({ path })), ...nested, ...absent];

  const changes = new RowChanges();
  const edits: [number, Row][] = [];
  for (const entry of new Map(entries.map((each) => [each.path, each])).values()) {
    const place = table.places.get(entry.path);
    const row = scanFile(entry);
    if (place === undefined && !row) continue;
    if (place === undefined || !row) return undefined;
    changes.note(table.findRow(entry.path), row);
    edits.push([place, row]);
  }
  return { ...changes, table: table.withEdits(edits), edits };
}

class RowChanges {
  readonly changed: RepoFile[] = [];
  isRelisted = false;
  isRestamped = false;

  note(before: Row | undefined, { file, stamp }: Row): void {
    if (file.hash !== before?.file.hash) this.changed.push(file);
    this.isRelisted ||= !before || describeListing(file) !== describeListing(before.file);
    this.isRestamped ||= stamp !== before?.stamp;
  }
}

export function describeListing({ path, language, role, skipped = "", linkTarget = "" }: RepoFile): string {
  return `${path}\0${language}\0${role}\0${skipped}${linkTarget}`;
}
