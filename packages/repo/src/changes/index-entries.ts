import { type BigIntStats, statSync } from "node:fs";
import { join } from "node:path";
import { foldersAbove } from "@gromit/text/internal";
import type { Checkout } from "../git/checkout.js";
import { runLsFiles } from "../git/list-paths.js";
import { type Entry, MODES, readTree, type Tree } from "./tree.js";

interface IndexEntry extends Entry {
  /** Marked skip-worktree or assume-unchanged, so that git doesn't look at the disk. */
  readonly ignoresDisk: boolean;
  /** In a folder that a sparse index leaves out. git looks at such a file if it is there, and doesn't miss it if not. */
  readonly mayBeAbsent?: boolean;
  readonly inConflict: boolean;
  /** The file's times and size when git last read it. Absent where they can't show that it is unchanged. */
  readonly stamp?: string;
  /** The path's exact bytes, for one that isn't UTF-8. */
  readonly pathBytes?: Buffer;
}

const NANOSECONDS = 1_000_000_000n;
const STAGES = { merged: "0", ours: "2" };
/** `ls-files -v` puts a tag in lower case for assume-unchanged, and S is skip-worktree. */
const IGNORES_DISK = /[Sa-z]/;

/** An entry as `ls-files -z -v --stage --debug` prints it. */
const ENTRY = new RegExp(
  [
    String.raw`(\w) (\d+) (\w+) (\d)\t([^\0]*)\0`,
    String.raw`  ctime: (\d+:\d+)\n`,
    String.raw`  mtime: (\d+):(\d+)\n.*\n.*\n`,
    String.raw`  size: (\d+)\t.*\n`,
  ].join(""),
  "gy",
);

/** Every entry of the index, by path. The folders of a sparse index are expanded, from `known` where that has them. */
export async function readIndexEntries(checkout: Checkout, known: Tree): Promise<Map<string, IndexEntry>> {
  const writtenAt =
    statSync(join(checkout.gitDir, "index"), { bigint: true, throwIfNoEntry: false })?.mtimeNs ?? 0n;
  const { bytes } = await runLsFiles(checkout, ["-v", "--stage", "--debug"]);

  const entries = new Map<string, IndexEntry>();
  const sparseFolders = new Map<string, string>();
  // Latin-1 keeps every byte of a name.
  for (const match of bytes.toString("latin1").matchAll(ENTRY)) {
    const [, tag = "", mode = "", id = "", stage, name = "", ctime, seconds = "", nanoseconds = "", size] =
      match;
    const pathBytes = Buffer.from(name, "latin1");
    const path = pathBytes.toString();
    if (mode === MODES.folder) {
      sparseFolders.set(path.slice(0, -1), id);
      continue;
    }
    // Of a conflict's sides, git goes by ours.
    if (entries.has(path) && stage !== STAGES.ours) continue;
    const inConflict = stage !== STAGES.merged;
    // A file as new as the index could have changed again within the same tick.
    const isSettled = !inConflict && BigInt(seconds) * NANOSECONDS + BigInt(nanoseconds) < writtenAt;
    entries.set(path, {
      mode,
      id,
      inConflict,
      ignoresDisk: IGNORES_DISK.test(tag),
      stamp: isSettled ? `${ctime} ${seconds}:${nanoseconds} ${size}` : undefined,
      pathBytes: path.includes("\ufffd") ? pathBytes : undefined,
    });
  }

  for (const [path, entry] of await expandFolders(checkout, sparseFolders, known)) {
    entries.set(path, { ...entry, ignoresDisk: false, mayBeAbsent: true, inConflict: false });
  }
  return entries;
}

/** A file's times and size in the form of an entry's `stamp`. */
export function formatStamp({ ctimeNs, mtimeNs, size }: BigIntStats): string {
  const formatTime = (time: bigint) => `${time / NANOSECONDS}:${time % NANOSECONDS}`;
  // The index keeps 32 bits of a size.
  return `${formatTime(ctimeNs)} ${formatTime(mtimeNs)} ${BigInt.asUintN(32, size)}`;
}

async function expandFolders(
  checkout: Checkout,
  folders: ReadonlyMap<string, string>,
  known: Tree,
): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  const knownFolders = new Set<string>();
  for (const [folder, id] of folders) {
    if (known.folders.get(folder) === id) knownFolders.add(folder);
    else
      for (const [path, entry] of (await readTree(checkout, id)).entries)
        entries.set(`${folder}/${path}`, entry);
  }
  if (knownFolders.size === 0) return entries;
  for (const [path, entry] of known.entries) {
    if (foldersAbove(path).some((folder) => knownFolders.has(folder))) entries.set(path, entry);
  }
  return entries;
}
