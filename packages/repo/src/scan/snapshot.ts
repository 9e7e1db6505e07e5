import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { GromitError } from "@gromit/errors";
import { hashOf } from "@gromit/fact/internal";
import type { Repo, RepoFile, Snapshot } from "../contract.js";
import type { Listing } from "../git/list-paths.js";
import { HASH_LENGTH, readUnchanged, SCAN_VERSION, safeText } from "./read-file.js";
import { contentOf, pathOf, type Row, stampOf, toFile } from "./row.js";
import { createScanner, isUntouched } from "./scanner.js";
import { findUnsearched } from "./unsearched.js";

/** Files that were just read are the likeliest to change again, so their bytes are kept, up to this many. */
const KEPT_BYTES = 32 * 1024 * 1024;
const FILES_PER_YIELD = 500;

export async function takeSnapshot(
  { root, listing }: { root: string; listing: Promise<[head: string | null, listing: Listing]> },
  { previous: given, languages, signal }: NonNullable<Parameters<Repo["snapshot"]>[0]>,
): Promise<Snapshot> {
  // Loading may fail before the listing is awaited.
  listing.catch(() => {});
  const previous = typeof given === "function" ? given() : given;
  const versions = { version: SCAN_VERSION, languagesVersion: languages?.version };
  const isUsable = previous?.version === SCAN_VERSION && previous.languagesVersion === languages?.version;
  const usable = isUsable ? previous : undefined;
  const known = (usable?.rows ?? []) as readonly Row[];
  // The known files are looked at while git lists them.
  const [[head, listed], untouched] = await Promise.all([listing, findUntouched(root, known, signal)]);

  const kept = new Map<string, Buffer>();
  let keptBytes = 0;
  function keepBytes(path: string, bytes: Buffer): void {
    keptBytes += bytes.length;
    if (keptBytes <= KEPT_BYTES) kept.set(path, bytes);
  }
  const scan = createScanner(root, keepBytes, languages);

  const places = new Map<string, number>();
  for (const row of known) places.set(pathOf(row), places.size);
  const rows: Row[] = [];
  const changed: RepoFile[] = [];
  let [scanned, isRestamped, isRelisted] = [0, false, false];
  for (const entry of listed.paths) {
    const place = places.get(entry.path) ?? known.length;
    const before = known[place];
    if (before && untouched[place] && !entry.nested) {
      rows.push(before);
      continue;
    }
    if (scanned++ % FILES_PER_YIELD === 0) await yieldToEventLoop(undefined, { signal });
    const row = scan(entry);
    if (!row) continue;
    rows.push(row);
    if (!before || contentOf(row) !== contentOf(before)) changed.push(toFile(row));
    isRelisted ||= !before || describeListing(toFile(row)) !== describeListing(toFile(before));
    isRestamped ||= stampOf(row) !== (before && stampOf(before));
  }

  const files = rows.map(toFile);
  const isSameListing = usable && !isRelisted && rows.length === known.length;
  const same = isSameListing && changed.length === 0 ? usable : undefined;
  let paths: string[] | undefined;
  let hashes: string | undefined;
  const getHashes = () => (hashes ??= joinHashes(files));
  const listingFingerprint = isSameListing
    ? usable.listingFingerprint
    : hashOf(files.map(describeListing).join("\0"));
  const fingerprint = same?.fingerprint ?? hashOf(`${SCAN_VERSION} ${listingFingerprint} ${getHashes()}`);
  if (!isSameListing) {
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
    listingFingerprint,
    get paths() {
      paths ??= files.map(({ path }) => path);
      return paths;
    },
    get hashes() {
      return getHashes();
    },
    sparsePaths: listed.skipWorktree.filter((path) => !fileAt(path)),
    submodules: unsearched.filter(({ reason }) => reason === "submodule").map(({ path }) => path),
    unsearched,
    state: same && !isRestamped ? same : { ...versions, fingerprint, listingFingerprint, rows },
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

/** As in a snapshot's `hashes`. */
export function joinHashes(files: readonly Pick<RepoFile, "hash">[]): string {
  return files.map(({ hash }) => hash.padEnd(HASH_LENGTH)).join("");
}

function describeListing({ path, language, role, skipped = "" }: RepoFile): string {
  return `${path}\0${language}\0${role}\0${skipped}`;
}

async function findUntouched(root: string, rows: readonly Row[], signal?: AbortSignal): Promise<boolean[]> {
  const untouched: boolean[] = [];
  for (let at = 0; at < rows.length; at += FILES_PER_YIELD) {
    await yieldToEventLoop(undefined, { signal });
    for (const row of rows.slice(at, at + FILES_PER_YIELD)) untouched.push(isUntouched(root, row));
  }
  return untouched;
}
