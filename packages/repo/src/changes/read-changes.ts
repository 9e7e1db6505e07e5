import { compareText } from "@gromit/text/internal";
import { createHiddenCheck } from "../classify/overrides.js";
import type { ChangedFile, Changes, Snapshot } from "../contract.js";
import type { Checkout } from "../git/checkout.js";
import { safeText } from "../scan/read-file.js";
import { findForkPoint } from "./base-commit.js";
import { createComparer } from "./compare-paths.js";
import { type Incoming, readIncoming, readMergeHeads } from "./merge.js";
import { readBlob, readTree } from "./tree.js";

/** Compares the work tree with a commit by our own hashing, because `git diff` would run the repository's filters. */
export async function readChanges(
  checkout: Checkout,
  { head, files: listed }: Snapshot,
  { base, signal }: { base?: string; signal?: AbortSignal },
): Promise<Changes> {
  const mergeHeads = await readMergeHeads(checkout);
  const tips = head === null ? [] : [head, ...mergeHeads];
  const commit = base === undefined ? head : await findForkPoint(checkout, base, tips);
  const tree = await readTree(checkout, commit);
  const incoming: Incoming =
    head === null ? new Map() : await readIncoming(checkout, { head, mergeHeads, ours: tree });
  const comparer = await createComparer(checkout, { tree, paths: listed.map(({ path }) => path), signal });

  const files: ChangedFile[] = [];
  let incomingCount = 0;
  for (const path of comparer.paths) {
    const fromBase = await comparer.compare(path, tree.entries.get(path));
    if (!fromBase) continue;
    const difference = incoming.has(path) ? await comparer.compare(path, incoming.get(path)) : fromBase;
    if (difference) files.push({ path, ...difference });
    else incomingCount++;
  }

  const isHidden = createHiddenCheck(checkout.root, listed);
  return {
    base: commit,
    files: files.sort((left, right) => compareText(left.path, right.path)),
    ...(mergeHeads.length > 0 && { incoming: incomingCount }),
    async readBefore(path) {
      if (isHidden(path)) return undefined;
      const entry = incoming.has(path) ? incoming.get(path) : tree.entries.get(path);
      const content = entry && (await readBlob(checkout, entry.id));
      return content && safeText(content, path);
    },
  };
}
