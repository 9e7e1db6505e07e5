import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { foldersAbove } from "@gromit/text/internal";
import type { RepoFile } from "../contract.js";
import type { ListedPath } from "../git/list-paths.js";
import type { ListingSummary } from "./listing-summary.js";
import { getRowContent, getRowPath, getRowStamp, type Row, toFile } from "./row.js";
import { isUntouched, LINK } from "./scanner.js";

const FILES_PER_YIELD = 500;

/** The last scan's rows. */
export interface KnownRows {
  readonly rows: readonly Row[];
  readonly places: ReadonlyMap<string, number>;
  /** The places of the rows whose files may have changed. */
  readonly touched: ReadonlySet<number>;
}

export interface UpdatedRows {
  readonly rows: readonly Row[];
  /** New, or with other content. */
  readonly changed: readonly RepoFile[];
  /** Whether a path has come or gone, or has another language or role. */
  readonly isRelisted: boolean;
  readonly isRestamped: boolean;
}

/** Undefined when nothing is at the path. */
type ScanFile = (entry: ListedPath) => Row | undefined;

export async function checkKnownRows(
  root: string,
  rows: readonly Row[],
  signal?: AbortSignal,
): Promise<KnownRows> {
  const places = new Map<string, number>();
  const touched = new Set<number>();
  for (let start = 0; start < rows.length; start += FILES_PER_YIELD) {
    await yieldToEventLoop(undefined, { signal });
    for (const row of rows.slice(start, start + FILES_PER_YIELD)) {
      if (!isUntouched(root, row)) touched.add(places.size);
      places.set(getRowPath(row), places.size);
    }
  }
  return { rows, places, touched };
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
    const place = known.places.get(entry.path) ?? known.rows.length;
    const before = known.rows[place];
    if (before && !known.touched.has(place) && !entry.nested && !isBehindLink(entry.path)) {
      rows.push(before);
      continue;
    }
    if (scanned++ % FILES_PER_YIELD === 0) await yieldToEventLoop(undefined, { signal });
    const row = scanFile(entry);
    if (!row) continue;
    if (toFile(row).skipped === LINK) links.add(entry.path);
    rows.push(row);
    changes.note(before, row);
  }
  return { ...changes, rows, isRelisted: changes.isRelisted || rows.length !== known.rows.length };
}

/** For a listing that is as it was. Undefined if a file has come or gone after all, or very many were touched. */
export function scanTouchedPaths(
  { nested, absent }: ListingSummary,
  known: KnownRows,
  scanFile: ScanFile,
): UpdatedRows | undefined {
  if (known.touched.size > FILES_PER_YIELD) return undefined;
  const touched = [...known.touched].flatMap((place) => known.rows.slice(place, place + 1));
  const entries = [...touched.map((row) => ({ path: getRowPath(row) })), ...nested, ...absent];

  const changes = new RowChanges();
  const rows = [...known.rows];
  for (const entry of new Map(entries.map((each) => [each.path, each])).values()) {
    const place = known.places.get(entry.path);
    const row = scanFile(entry);
    if (place === undefined && !row) continue;
    if (place === undefined || !row) return undefined;
    changes.note(rows[place], row);
    rows[place] = row;
  }
  return { ...changes, rows };
}

class RowChanges {
  readonly changed: RepoFile[] = [];
  isRelisted = false;
  isRestamped = false;

  note(before: Row | undefined, row: Row): void {
    const file = toFile(row);
    if (!before || getRowContent(row) !== getRowContent(before)) this.changed.push(file);
    this.isRelisted ||= !before || describeListing(file) !== describeListing(toFile(before));
    this.isRestamped ||= getRowStamp(row) !== (before && getRowStamp(before));
  }
}

export function describeListing({ path, language, role, skipped = "", linkTarget = "" }: RepoFile): string {
  return `${path}\0${language}\0${role}\0${skipped}${linkTarget}`;
}
