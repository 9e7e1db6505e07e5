import { compareText } from "@gromit/text/internal";
import type { Checkout } from "./checkout.js";
import { assertSuccess, type GitOptions, type GitResult } from "./run-git.js";
import { hasSparseIndex, hideIndex, keepIndexForm } from "./sparse-index.js";
import { assertSupportedGit } from "./version.js";

export interface ListedPath {
  readonly path: string;
  /** Set for another repository inside this one, to what is known of it. */
  readonly nested?: string;
}

export interface Listing {
  /** Every path that git tracks or would add, sorted. Some may be absent from disk. */
  readonly paths: readonly ListedPath[];
  /** The paths that git doesn't expect on disk. In a sparse index, a folder is one entry that ends in "/". */
  readonly skipWorktree: readonly string[];
  readonly submodules: readonly string[];
  /** The folders in which git couldn't look for untracked files. */
  readonly unreadableFolders: readonly string[];
}

export type ListingOutput = Pick<GitResult, "bytes" | "stderr">;

type IndexedCheckout = Pick<Checkout, "git" | "gitDir">;

const SUBMODULE_MODE = "160000";

const TRACKED = ["-t", "--stage", "--cached"];
const UNTRACKED = ["-t", "--others", "--exclude-standard"];
const USAGE_ERROR = 129;
const UNREADABLE_FOLDER = "warning: could not open directory '";

/** Runs `ls-files`, which must succeed. A git that is too old refuses `--sparse`, so only then is its version asked. */
export async function runLsFiles(
  { git, gitDir }: IndexedCheckout,
  args: readonly string[],
  options?: GitOptions,
): Promise<GitResult> {
  const result = await git([...keepIndexForm(gitDir), "ls-files", "-z", "--sparse", ...args], options);
  if (result.code === USAGE_ERROR) await assertSupportedGit(git);
  assertSuccess(result);
  return result;
}

export async function listPaths(checkout: IndexedCheckout, signal?: AbortSignal): Promise<Listing> {
  return parseListing(await listTrackedAndUntracked(checkout, signal));
}

export function parseListing({ bytes, stderr }: ListingOutput): Listing {
  // A file in conflict is listed once for each side.
  const listed = new Map<string, ListedPath>();
  const skipWorktree: string[] = [];
  const submodules = new Set<string>();
  for (const line of bytes.toString().split("\0")) {
    if (line === "") continue;
    if (line.startsWith("? ")) {
      const entry = describeUntracked(line.slice(2));
      listed.set(entry.path, entry);
      continue;
    }
    // `<tag> <mode> <object> <stage>\t<path>`
    const path = line.slice(line.indexOf("\t") + 1);
    if (line.startsWith("S")) skipWorktree.push(path);
    if (line.startsWith(SUBMODULE_MODE, 2)) {
      submodules.add(path);
      listed.set(path, { path, nested: `a submodule, at ${line.split(" ")[2]}` });
    } else if (!path.endsWith("/")) {
      listed.set(path, { path });
    }
  }
  return {
    paths: [...listed.values()].sort((left, right) => compareText(left.path, right.path)),
    skipWorktree: skipWorktree.sort(compareText),
    submodules: [...submodules].sort(compareText),
    unreadableFolders: findUnreadableFolders(stderr).sort(compareText),
  };
}

/** A tracked path may be listed as untracked too, and then its tracked entry comes later. */
export async function listTrackedAndUntracked(
  checkout: IndexedCheckout,
  signal?: AbortSignal,
): Promise<ListingOutput> {
  if (!hasSparseIndex(checkout.gitDir)) return runLsFiles(checkout, [...TRACKED, ...UNTRACKED], { signal });
  const [onDisk, tracked] = await Promise.all([
    runLsFiles(checkout, UNTRACKED, { signal, variables: hideIndex(checkout.gitDir) }),
    runLsFiles(checkout, TRACKED, { signal }),
  ]);
  return { bytes: Buffer.concat([onDisk.bytes, tracked.bytes]), stderr: onDisk.stderr };
}

/** Each warning goes on `<folder>/': <reason>`. */
function findUnreadableFolders(stderr: string): string[] {
  const warnings = stderr.split(UNREADABLE_FOLDER).slice(1);
  return warnings.map((warning) =>
    warning.includes("/': ") ? warning.slice(0, warning.indexOf("/': ")) : ".",
  );
}

function describeUntracked(path: string): ListedPath {
  return path.endsWith("/") ? { path: path.slice(0, -1), nested: "a repository of its own" } : { path };
}
