import { type DoctrineGap, findMovedScopes, type Rule } from "@gromit/doctrine/internal";
import { isGromitError } from "@gromit/errors";
import type { Commit, Repo } from "@gromit/repo";

/** The rules whose folders have moved, in a commit or in the work tree. */
export async function findScopeGaps(
  repo: Repo,
  rules: readonly Rule[],
  readHistory: () => Promise<readonly Commit[]> = async () => repo.history(await repo.head()),
): Promise<DoctrineGap[]> {
  const { files, committed, submodules } = await repo.listAllFiles();

  async function listChanges(): Promise<(readonly string[])[]> {
    const [now, before] = [new Set(files), new Set(committed)];
    const uncommitted = [
      ...committed.filter((path) => !now.has(path)),
      ...files.filter((path) => !before.has(path)),
    ];
    const commits = await readHistory().catch((error) =>
      isGromitError(error, "GIT_FAILED") ? [] : Promise.reject(error),
    );
    return [uncommitted, ...commits.map(({ paths }) => paths)];
  }
  return findMovedScopes(rules, { files, submodules }, listChanges);
}
