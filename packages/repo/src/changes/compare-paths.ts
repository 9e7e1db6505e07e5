import type { ChangedFile } from "../contract.js";
import type { Checkout } from "../git/checkout.js";
import { listPaths } from "../git/list-paths.js";
import { readSubmoduleSettings } from "./settings.js";
import { createIgnoreLookup, openSubmodule } from "./submodules.js";
import { type Entry, MODES, readTree, type Tree } from "./tree.js";
import { readWorkTree } from "./work-tree.js";

type Difference = Omit<ChangedFile, "path">;

export interface Comparer {
  /** Every path that is in the tree or the work tree. */
  readonly paths: ReadonlySet<string>;
  /** How the work tree differs at a path from an entry, or from having none. Undefined if it doesn't. */
  compare(path: string, before: Entry | undefined): Promise<Difference | undefined>;
}

interface Options {
  readonly tree: Tree;
  /** Paths that may be on disk, among them every untracked one that counts. */
  readonly paths: readonly string[];
  readonly signal?: AbortSignal;
}

const NOTES = {
  conflict: "in conflict",
  mode: "only its mode",
  movedSubmodule: "a submodule, at another commit",
  dirtySubmodule: "a submodule, with uncommitted work",
};

export async function createComparer(
  checkout: Checkout,
  { tree, paths, signal }: Options,
): Promise<Comparer> {
  const workTree = await readWorkTree(checkout, { paths, known: tree, signal });
  const hasRepositories = [...workTree.entries.values()].some(({ kind }) => kind === "repository");
  const gitmodules = hasRepositories ? await readSubmoduleSettings(checkout.git) : new Map();
  const lookUpIgnored = createIgnoreLookup(workTree.settings, gitmodules);

  async function compareSubmodule(
    path: string,
    before: Entry,
    indexId?: string,
  ): Promise<Difference | undefined> {
    const ignored = lookUpIgnored(path);
    const submodule = ignored === "all" ? undefined : await openSubmodule(checkout, path);
    if ((submodule?.head ?? indexId) !== before.id) return { status: "modified", note: NOTES.movedSubmodule };
    if (!submodule || ignored === "dirty") return undefined;
    const isDirty = await hasUncommittedWork(submodule, { countsUntracked: ignored !== "untracked", signal });
    return isDirty ? { status: "modified", note: NOTES.dirtySubmodule } : undefined;
  }

  async function compare(path: string, before: Entry | undefined): Promise<Difference | undefined> {
    const now = workTree.entries.get(path);
    if (!now) return before && { status: "deleted" };
    if (now.inConflict) return { status: before ? "modified" : "added", note: NOTES.conflict };
    if (!before) return { status: "added" };
    if (now.kind === "repository" && before.mode === MODES.submodule)
      return compareSubmodule(path, before, now.indexId);

    const verdict = await workTree.compareWithBlob(path, before.id);
    if (verdict === "same")
      return now.mode === before.mode ? undefined : { status: "modified", note: NOTES.mode };
    if (verdict !== "different")
      return { status: "modified", note: `perhaps only touched: ${verdict.unknown}` };
    const isSubmodule = now.mode === MODES.submodule && before.mode === MODES.submodule;
    return isSubmodule ? { status: "modified", note: NOTES.movedSubmodule } : { status: "modified" };
  }

  return { paths: new Set([...tree.entries.keys(), ...workTree.entries.keys()]), compare };
}

async function hasUncommittedWork(
  { checkout, head }: { checkout: Checkout; head: string },
  { countsUntracked, signal }: { countsUntracked: boolean; signal?: AbortSignal },
): Promise<boolean> {
  const [tree, listing] = await Promise.all([
    readTree(checkout, head),
    countsUntracked ? listPaths(checkout, signal) : undefined,
  ]);
  const paths = listing?.paths.map(({ path }) => path) ?? [];
  const comparer = await createComparer(checkout, { tree, paths, signal });
  for (const path of comparer.paths) {
    if (await comparer.compare(path, tree.entries.get(path))) return true;
  }
  return false;
}
