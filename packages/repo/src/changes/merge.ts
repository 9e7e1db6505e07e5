import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isAbsent } from "@gromit/errors/internal";
import type { Checkout } from "../git/checkout.js";
import { findMergeBase } from "./base-commit.js";
import { type Entry, isSameEntry, readTree, type Tree } from "./tree.js";

/** By path, what a merge brings in. Undefined stands for a deletion. */
export type Incoming = ReadonlyMap<string, Entry | undefined>;

/**
 * The commits being merged into HEAD, if any. A rebase, a cherry-pick and a revert have none:
 * what they apply becomes a commit of this branch, and so is its work.
 */
export async function readMergeHeads({ gitDir }: Checkout): Promise<string[]> {
  try {
    // `rev-parse` would give only the first of several.
    const lines = readFileSync(join(gitDir, "MERGE_HEAD"), "utf8").split("\n");
    return lines.filter((line) => /^[0-9a-f]+$/.test(line));
  } catch (error) {
    if (isAbsent(error)) return [];
    throw error;
  }
}

/** The paths that the other side changed and `ours` didn't. */
export async function readIncoming(
  checkout: Checkout,
  { head, mergeHeads, ours }: { head: string; mergeHeads: readonly string[]; ours: Tree },
): Promise<Incoming> {
  const incoming = new Map<string, Entry | undefined>();
  for (const mergeHead of mergeHeads) {
    const ancestor = await readTree(checkout, await findMergeBase(checkout.git, mergeHead, [head]));
    const theirs = await readTree(checkout, mergeHead);
    for (const path of new Set([...ancestor.entries.keys(), ...theirs.entries.keys()])) {
      const before = ancestor.entries.get(path);
      const after = theirs.entries.get(path);
      if (!isSameEntry(before, after) && isSameEntry(before, ours.entries.get(path)))
        incoming.set(path, after);
    }
  }
  return incoming;
}
