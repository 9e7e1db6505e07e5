import { hashOf } from "@gromit/fact";
import type { Outliner } from "@gromit/outline";
import type { Commit, RepoFile } from "@gromit/repo";
import {
  type Analyze,
  type IndexedFile,
  type IndexView,
  openIndex,
  type SearchIndex,
  updateIndex,
} from "@gromit/search";
import { analyzeFiles } from "../analysis/pool.js";
import { historyKey, type Moment } from "./history.js";

/** For the key of whatever is derived from outlines, so that a result made without some of them isn't taken for whole. */
export function describeOutlines({ version }: Outliner, { incomplete }: SearchIndex): string {
  return incomplete.length === 0 ? version : `${version} without ${hashOf(incomplete)}`;
}

export async function refreshIndex(
  moment: Moment,
  { readHistory, importsOf }: { readHistory(): Promise<readonly Commit[]> } & Pick<IndexView, "importsOf">,
): Promise<SearchIndex> {
  const { worktree, snapshot, signal } = moment;
  const { parts, repo, cache, folder } = worktree;
  const { outliner } = parts;
  function toIndexed({ path, role, hash, skipped }: RepoFile): IndexedFile {
    if (skipped) return { path, role };
    const grammar = outliner.grammarOf(path);
    if (!grammar) return { path, role, key: hash };
    return { path, role, key: `${hash} ${grammar} ${outliner.version}`, fallbackKey: hash };
  }

  const view: IndexView = {
    storage: cache,
    folder: `${folder}/index`,
    fingerprint: `${snapshot.fingerprint} ${outliner.version}`,
    files: snapshot.files.map(toIndexed),
    history: { fingerprint: await historyKey(moment), read: readHistory },
    importsOf,
  };
  const analyze: Analyze = (files) => {
    const jobs = files.map(({ path, key = "" }) => {
      const hash = snapshot.file(path)?.hash ?? "";
      return { path, key, hash, needsOutline: key !== hash };
    });
    return analyzeFiles(jobs, { parts, root: repo.root, snapshot, signal });
  };
  // Asked again under the lock, because the process that we waited for may have done the work.
  return (
    openIndex(view) ?? worktree.exclusively(async () => openIndex(view) ?? updateIndex(view, analyze), signal)
  );
}
