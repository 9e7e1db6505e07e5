import type { Commit, RepoFile } from "@gromit/repo";
import { type Analyze, type IndexView, openIndex, type SearchIndex, updateIndex } from "@gromit/search";
import { analyzeFiles } from "../analysis/pool.js";
import { historyKey, type Moment } from "./history.js";

export async function refreshIndex(
  moment: Moment,
  { readHistory, importsOf }: { readHistory(): Promise<readonly Commit[]> } & Pick<IndexView, "importsOf">,
): Promise<SearchIndex> {
  const { worktree, snapshot, signal } = moment;
  const { parts, repo, cache, folder } = worktree;
  const { outliner } = parts;
  function keyOf({ path, hash, skipped }: RepoFile): string | undefined {
    const grammar = outliner.grammarOf(path);
    return skipped ? undefined : grammar ? `${hash} ${grammar} ${outliner.version}` : hash;
  }

  const view: IndexView = {
    storage: cache,
    folder: `${folder}/index`,
    fingerprint: `${snapshot.fingerprint} ${outliner.version}`,
    files: snapshot.files.map((file) => ({ path: file.path, role: file.role, key: keyOf(file) })),
    history: { fingerprint: await historyKey(moment), read: readHistory },
    importsOf,
  };
  const analyze: Analyze = (files) => {
    const jobs = files.map(({ path, key = "" }) => ({ path, key, hash: snapshot.file(path)?.hash ?? "" }));
    return analyzeFiles(jobs, { parts, root: repo.root, snapshot, signal });
  };
  // Asked again under the lock, because the process that we waited for may have done the work.
  return (
    openIndex(view) ?? worktree.exclusively(async () => openIndex(view) ?? updateIndex(view, analyze), signal)
  );
}
