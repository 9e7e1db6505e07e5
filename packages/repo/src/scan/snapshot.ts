import { setImmediate as breathe } from "node:timers/promises";
import { GromitError } from "@gromit/errors";
import { hashOf } from "@gromit/fact";
import type { RepoFile, ScanState, Snapshot } from "../contract.js";
import type { ListedPath } from "../git/list-paths.js";
import { readUnchanged, SCAN_VERSION, safeText } from "./read-file.js";
import { createScanner, type Row } from "./scanner.js";

/** Files that were just read are the likeliest to change again, so their bytes are kept, up to this many. */
const KEPT_BYTES = 32 * 1024 * 1024;
const FILES_PER_BREATH = 2000;

export async function takeSnapshot(
  { root, head, listed }: { root: string; head: string | null; listed: readonly ListedPath[] },
  { previous, signal }: { previous?: ScanState; signal?: AbortSignal },
): Promise<Snapshot> {
  const usable = previous?.version === SCAN_VERSION ? previous : undefined;
  const known = new Map(((usable?.rows ?? []) as Row[]).map((row) => [row.file.path, row]));
  const kept = new Map<string, Buffer>();
  let keptBytes = 0;
  const scan = createScanner(root, (path, bytes) => {
    keptBytes += bytes.length;
    if (keptBytes <= KEPT_BYTES) kept.set(path, bytes);
  });

  const rows: Row[] = [];
  const changed: RepoFile[] = [];
  let restamped = false;
  for (const [index, entry] of listed.entries()) {
    if (index % FILES_PER_BREATH === 0) await breathe(undefined, { signal });
    const before = known.get(entry.path);
    const row = scan(entry, before);
    if (!row) continue;
    rows.push(row);
    if (row.file.hash !== before?.file.hash) changed.push(row.file);
    restamped ||= row.stamp !== before?.stamp;
  }

  const files = rows.map(({ file }) => file);
  const byPath = new Map(files.map((file) => [file.path, file]));
  const isSame = changed.length === 0 && !restamped && rows.length === known.size;
  return {
    head,
    files,
    changed,
    fingerprint: hashOf(`${SCAN_VERSION}\0${files.map(({ path, hash }) => `${path}\0${hash}`).join("\0")}`),
    state: usable && isSame ? usable : { version: SCAN_VERSION, rows },
    file: (path) => byPath.get(path),
    async readText(path) {
      const file = byPath.get(path);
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
