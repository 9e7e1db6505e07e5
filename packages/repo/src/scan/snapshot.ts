import { GromitError } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import { applyOverrides, findOverrides, type Overrides } from "../classify/overrides.js";
import type { Repo, Snapshot } from "../contract.js";
import { type ListingOutput, parseListing } from "../git/list-paths.js";
import { createFileReader } from "./file-reader.js";
import { startHelpedScan } from "./helped-scan.js";
import { replaceHashes } from "./joined-hashes.js";
import { hashListing, isWorthSaving, type ListingSummary, summarizeListing } from "./listing-summary.js";
import { SCAN_VERSION } from "./read-file.js";
import { RowTable } from "./row-table.js";
import { loadRows, saveRows } from "./saved-rows.js";
import { createScanner } from "./scanner.js";
import { findUnsearched } from "./unsearched.js";
import { checkKnownRows, describeListing, scanListedPaths, scanTouchedPaths } from "./update-rows.js";

export async function takeSnapshot(
  { root, fromGit }: { root: string; fromGit: Promise<[listing: ListingOutput, head: string | null]> },
  { previous: given, languages, startHelper, signal }: NonNullable<Parameters<Repo["snapshot"]>[0]>,
): Promise<Snapshot> {
  // Loading may fail before git is awaited.
  fromGit.catch(() => {});
  const previous = typeof given === "function" ? given() : given;
  const versions = { version: SCAN_VERSION, languagesVersion: languages?.version };
  const isUsable = previous?.version === SCAN_VERSION && previous.languagesVersion === languages?.version;
  const usable = isUsable ? previous : undefined;
  const knownListing = usable?.listing as ListingSummary | undefined;
  // The known files are looked at while git lists them.
  const [[output, head], known] = await Promise.all([
    fromGit,
    checkKnownRows(root, usable ? loadRows(usable) : RowTable.fromRows([]), signal),
  ]);

  const reader = createFileReader(root);
  const scanFile = createScanner(root, reader.keepBytes, languages);

  async function scan() {
    const hash = hashListing(output);
    const edited = knownListing?.hash === hash && scanTouchedPaths(knownListing, known, scanFile);
    if (edited) return { ...edited, listed: knownListing };
    const listing = parseListing(output);
    const newEntries = listing.paths.filter(({ path }) => !known.table.places.has(path));
    const helped = startHelpedScan(newEntries, scanFile, startHelper);
    const updated = await scanListedPaths(listing.paths, known, {
      scanFile: helped.scanFile,
      signal,
    }).finally(helped.stop);
    return { ...updated, listed: summarizeListing(listing, hash, updated.table) };
  }
  const { table, edits, changed, isRelisted, isRestamped, listed } = await scan();
  const listing = isWorthSaving(listed) ? listed : undefined;

  const scannedFiles = table.files;
  const knownOverrides = isRelisted ? undefined : (usable?.overrides as Overrides | undefined);
  const overrides = findOverrides({ root, files: scannedFiles, languages }, knownOverrides);
  const files = applyOverrides(scannedFiles, overrides);
  const isSameListing = usable && overrides === knownOverrides;
  const same = isSameListing && changed.length === 0 ? usable : undefined;
  const isSameState = same && !isRestamped && listing === knownListing;
  let paths: string[] | undefined;
  const hiddenPlaces = overrides.hidden.map(([place]) => place);
  const hashes = replaceHashes(table.hashes, files, hiddenPlaces);
  const listingFingerprint = isSameListing
    ? usable.listingFingerprint
    : shortHash(files.map(describeListing).join("\0"));
  const fingerprint = same?.fingerprint ?? shortHash(`${SCAN_VERSION} ${listingFingerprint} ${hashes}`);
  const findFile = (path: string) => files[table.places.get(path) ?? files.length];

  const unsearched = findUnsearched(listed, files);

  return {
    head,
    files,
    changed: changed.map((file) => findFile(file.path) ?? file),
    editedSince: isSameListing ? usable.fingerprint : undefined,
    fingerprint,
    listingFingerprint,
    get paths() {
      paths ??= files.map(({ path }) => path);
      return paths;
    },
    hashes,
    sparsePaths: listed.skipWorktree.filter((path) => !findFile(path)),
    submodules: unsearched.filter(({ reason }) => reason === "submodule").map(({ path }) => path),
    unsearched,
    state: isSameState
      ? same
      : {
          ...versions,
          fingerprint,
          listingFingerprint,
          listing,
          overrides,
          ...saveRows(table, usable && edits && { saved: usable, edits }),
        },
    file: findFile,
    findPlace: (path) => table.places.get(path),
    async readText(path, { redactedLines } = {}) {
      const file = findFile(path);
      if (!file || file.skipped) return undefined;
      const text = reader.readText(file, redactedLines);
      if (text !== undefined) return text;
      throw new GromitError("REPO_CHANGED", `${path} changed while it was being read.`, {
        remedy: "Try again.",
      });
    },
  };
}
