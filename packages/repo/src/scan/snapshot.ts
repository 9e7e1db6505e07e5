import { setImmediate as breathe } from "node:timers/promises";
import { GromitError } from "@gromit/errors";
import { hashOf } from "@gromit/fact";
import type { RepoFile, ScanState, Snapshot } from "../contract.js";
import type { Listing } from "../git/list-paths.js";
import { readUnchanged, SCAN_VERSION, safeText } from "./read-file.js";
import { contentOf, pathOf, type Row, stampOf, toFile } from "./row.js";
import { createScanner, isUntouched } from "./scanner.js";
import { findUnsearched } from "./unsearched.js";

/** Files that were just read are the likeliest to change again, so their bytes are kept, up to this many. */
const KEPT_BYTES = 32 * 1024 * 1024;
const FILES_PER_BREATH = 500;

export async function takeSnapshot(
  { root, listing }: { root: string; listing: Promise<[head: string | null, listing: Listing]> },
  { previous, signal }: { previous?: ScanState; signal?: AbortSignal },
): Promise<Snapshot> {
  const usable = previous?.version === SCAN_VERSION ? previous : undefined;
  const known = (usable?.rows ?? []) as readonly Row[];
  // The known files are looked at while git lists them.
  const [[head, listed], untouched] = await Promise.all([listing, findUntouched(root, known, signal)]);

  const kept = new Map<string, Buffer>();
  let keptBytes = 0;
  const scan = createScanner(root, (path, bytes) => {
    keptBytes += bytes.length;
    if (keptBytes <= KEPT_BYTES) kept.set(path, bytes);
  });

  const places = new Map<string, number>();
  for (const row of known) places.set(pathOf(row), places.size);
  const rows: Row[] = [];
  const changed: RepoFile[] = [];
  let [scanned, isRestamped] = [0, false];
  for (const entry of listed.paths) {
    const place = places.get(entry.path) ?? known.length;
    const before = known[place];
    if (before && untouched[place] && !entry.nested) {
      rows.push(before);
      continue;
    }
    if (scanned++ % FILES_PER_BREATH === 0) await breathe(undefined, { signal });
    const row = scan(entry);
    if (!row) continue;
    rows.push(row);
    if (!before || contentOf(row) !== contentOf(before)) changed.push(toFile(row));
    isRestamped ||= stampOf(row) !== (before && stampOf(before));
  }

  const files = rows.map(toFile);
  const same = changed.length === 0 && rows.length === known.length ? usable : undefined;
  const fingerprint =
    same?.fingerprint ??
    hashOf(`${SCAN_VERSION}\0${files.map(({ path, hash }) => `${path}\0${hash}`).join("\0")}`);
  if (!same) {
    places.clear();
    for (const { path } of files) places.set(path, places.size);
  }
  const fileAt = (path: string) => files[places.get(path) ?? files.length];

  const unsearched = findUnsearched(listed, files);

  return {
    head,
    files,
    changed,
    fingerprint,
    sparsePaths: listed.skipWorktree.filter((path) => !fileAt(path)),
    submodules: unsearched.filter(({ reason }) => reason === "submodule").map(({ path }) => path),
    unsearched,
    state: same && !isRestamped ? same : { version: SCAN_VERSION, fingerprint, rows },
    file: fileAt,
    async readText(path) {
      const file = fileAt(path);
      if (!file || file.skipped) return undefined;
      const bytes = kept.get(path);
      const text = bytes ? safeText(bytes, path) : readUnchanged(root, file);
      if (text !== undefined) return text;
      throw new GromitError("REPO_CHANGED", `${path} changed while it was being read.`, {
        remedy: "Try again.",
      });
    },
  };
}

async function findUntouched(root: string, rows: readonly Row[], signal?: AbortSignal): Promise<boolean[]> {
  const untouched: boolean[] = [];
  for (let at = 0; at < rows.length; at += FILES_PER_BREATH) {
    await breathe(undefined, { signal });
    for (const row of rows.slice(at, at + FILES_PER_BREATH)) untouched.push(isUntouched(root, row));
  }
  return untouched;
}
