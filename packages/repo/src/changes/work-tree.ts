import { type BigIntStats, existsSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { Checkout } from "../git/checkout.js";
import { compareContent, type DiskFile, isBlob, toVerdict, type Verdict } from "./compare-content.js";
import { NO_CONVERSION, readConversions } from "./conversions.js";
import { createDiskReader } from "./disk.js";
import { formatStamp, readIndexEntries } from "./index-entries.js";
import { isEnabled, readSettings, type Settings } from "./settings.js";
import { type Entry, MODES, readBlob, type Tree } from "./tree.js";

/** What `git add --all` would store for a path, as far as that is known before anything is read. */
export type Pending = { readonly mode: string; readonly inConflict: boolean } & (
  | { readonly kind: "known"; readonly id: string }
  | { readonly kind: "link"; readonly location: Buffer }
  | ({ readonly kind: "file" } & Omit<DiskFile, "conversion">)
  | { readonly kind: "repository"; readonly indexId?: string }
);

export interface WorkTree {
  readonly entries: ReadonlyMap<string, Pending>;
  readonly settings: Settings;
  /** Compares a path's content with a blob. Submodules are the caller's to compare. */
  compareWithBlob(path: string, id: string): Promise<Verdict>;
}

interface Options {
  /** Paths that may be on disk, among them every untracked one that isn't ignored. */
  readonly paths: readonly string[];
  /** A tree that has been read already, and is much like the index. */
  readonly known: Tree;
  readonly signal?: AbortSignal;
}

const OWNER_MAY_EXECUTE = 0o100n;

export async function readWorkTree(checkout: Checkout, { paths, known, signal }: Options): Promise<WorkTree> {
  const { git, root } = checkout;
  const [index, settings] = await Promise.all([readIndexEntries(checkout, known), readSettings(git)]);
  const lookAt = createDiskReader(root);

  function describePath(path: string): Pending | undefined {
    const indexed = index.get(path);
    const inConflict = indexed?.inConflict ?? false;
    const asIndexed = indexed && ({ kind: "known", mode: indexed.mode, id: indexed.id, inConflict } as const);
    if (indexed?.ignoresDisk) return asIndexed;

    const disk = lookAt(indexed?.pathBytes ?? Buffer.from(path));
    if (disk.kind === "unreadable" || (disk.kind === "absent" && indexed?.mayBeAbsent)) return asIndexed;
    // An untracked name that isn't UTF-8 can't be opened by the path that it was listed under.
    if (!indexed && path.includes("\ufffd") && disk.kind === "absent")
      return { kind: "known", mode: MODES.file, id: "", inConflict };
    if (disk.kind !== "present") return undefined;
    const { stats, location } = disk;
    if (stats.isDirectory()) {
      if (existsSync(join(root, path, ".git")))
        return { kind: "repository", mode: MODES.submodule, indexId: indexed?.id, inConflict };
      // A submodule that isn't checked out is an empty folder.
      return indexed?.mode === MODES.submodule ? asIndexed : undefined;
    }
    if (stats.isSymbolicLink()) return { kind: "link", mode: MODES.link, location, inConflict };
    if (!stats.isFile()) return undefined;

    const mode = chooseMode(stats, indexed, settings);
    if (indexed?.stamp === formatStamp(stats)) return { kind: "known", mode, id: indexed.id, inConflict };
    return { kind: "file", mode, location, size: Number(stats.size), indexId: indexed?.id, inConflict };
  }

  const entries = new Map<string, Pending>();
  for (const path of new Set([...index.keys(), ...paths])) {
    const pending = describePath(path);
    if (pending) entries.set(path, pending);
  }
  const unreadPaths = [...entries].filter(([, { kind }]) => kind === "file").map(([path]) => path);
  const conversions = await readConversions(checkout, settings, unreadPaths);

  async function compareWithBlob(path: string, id: string): Promise<Verdict> {
    const pending = entries.get(path);
    if (pending?.kind === "known") return toVerdict(pending.id === id);
    try {
      if (pending?.kind === "link") return toVerdict(isBlob(readlinkSync(pending.location, "buffer"), id));
      if (pending?.kind !== "file") return "different";
      const file = { ...pending, conversion: conversions.get(path) ?? NO_CONVERSION };
      return await compareContent(file, id, { readBlob: (blobId) => readBlob(checkout, blobId), signal });
    } catch {
      signal?.throwIfAborted();
      return { unknown: "it can't be read" };
    }
  }

  return { entries, settings, compareWithBlob };
}

/** Where the file system has no links or no executable bit, git keeps the mode that the index has. */
function chooseMode(stats: BigIntStats, indexed: Entry | undefined, settings: Settings): string {
  if (indexed?.mode === MODES.link && !isEnabled(settings, "core.symlinks", true)) return MODES.link;
  const isExecutable = isEnabled(settings, "core.filemode", true)
    ? (stats.mode & OWNER_MAY_EXECUTE) !== 0n
    : indexed?.mode === MODES.executable;
  return isExecutable ? MODES.executable : MODES.file;
}
