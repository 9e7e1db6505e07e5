// Reads and writes files as git holds them: a mode and a blob for each path.

import { isGromitError } from "@gromit/errors";
import type { Git } from "../../source/git.js";

export interface Entry {
  readonly mode: string;
  readonly id: string;
}

export interface IndexEntry extends Entry {
  readonly isUnmerged: boolean;
  /** The options of `git update-index` that the user has set on it. */
  readonly flags: readonly string[];
}

/** By path. Undefined stands for a file that is to be removed. */
export type Entries = ReadonlyMap<string, Entry | undefined>;

export const isSameEntry = (left?: Entry, right?: Entry) =>
  left?.id === right?.id && left?.mode === right?.mode;

/** Undefined before the first commit. */
export async function readHead(git: Git): Promise<string | undefined> {
  return (await git(["rev-list", "--max-count=1", "--ignore-missing", "HEAD", "--"])).trim() || undefined;
}

/** Runs a command that lists files, taking the paths as they are and not as patterns. */
async function listRecords(git: Git, args: readonly string[], paths: readonly string[]): Promise<string[]> {
  const listing = await git(["--literal-pathspecs", ...args, "--", ...paths]);
  return listing.split("\0").filter(Boolean);
}

function splitRecord(record: string) {
  const tab = record.indexOf("\t");
  return { fields: record.slice(0, tab).split(" "), path: record.slice(tab + 1) };
}

export async function readTreeEntries(git: Git, commit: string | undefined, paths: readonly string[]) {
  const entries = new Map<string, Entry>();
  for (const record of commit ? await listRecords(git, ["ls-tree", "-z", commit], paths) : []) {
    const { fields, path } = splitRecord(record);
    const [mode = "", , id = ""] = fields;
    entries.set(path, { mode, id });
  }
  return entries;
}

export async function readIndexEntries(git: Git, paths: readonly string[]) {
  const entries = new Map<string, IndexEntry>();
  for (const record of await listRecords(git, ["ls-files", "-z", "--stage", "-v"], paths)) {
    const { fields, path } = splitRecord(record);
    const [tag = "", mode = "", id = "", stage] = fields;
    const flags = [
      ...(tag.toUpperCase() === "S" ? ["--skip-worktree"] : []),
      ...(tag === tag.toLowerCase() ? ["--assume-unchanged"] : []),
    ];
    entries.set(path, { mode, id, isUnmerged: stage !== "0", flags });
  }
  return entries;
}

export const listIgnored = (git: Git, paths: readonly string[]) =>
  listRecords(git, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard"], paths);

/** Git refuses a path inside a submodule, or below a file. */
export async function writeIndexEntries(git: Git, entries: Entries): Promise<void> {
  const removed: string[] = [];
  const added: string[] = [];
  for (const [path, entry] of entries) {
    if (entry) added.push("--cacheinfo", `${entry.mode},${entry.id},${path}`);
    else removed.push(path);
  }
  if (removed.length > 0) await git(["update-index", "--force-remove", "--", ...removed]);
  if (added.length > 0) await git(["update-index", "--add", ...added]);
}

export interface BlobText {
  readonly text: string;
  /** It is as the work tree would have it, with its line ends converted and its smudge filter run. */
  readonly isFiltered: boolean;
}

/** Undefined unless writing the text back would give the same blob, so that an edit changes nothing else. */
export async function readBlob(git: Git, path: string, id: string): Promise<BlobText | undefined> {
  for (const isFiltered of [true, false]) {
    try {
      const text = await git(["cat-file", ...(isFiltered ? ["--filters", `--path=${path}`] : ["blob"]), id]);
      if ((await hashBlob(git, path, { text, isFiltered })) === id) return { text, isFiltered };
    } catch (error) {
      // `core.safecrlf` makes git refuse a text that it would change.
      if (!isFiltered || !isGromitError(error, "GIT_FAILED")) throw error;
    }
  }
  return undefined;
}

export const writeBlob = (git: Git, path: string, blob: BlobText) => hashBlob(git, path, blob, ["-w"]);

async function hashBlob(git: Git, path: string, { text, isFiltered }: BlobText, options: string[] = []) {
  const conversion = isFiltered ? `--path=${path}` : "--no-filters";
  return (await git(["hash-object", ...options, conversion, "--stdin"], text)).trim();
}
