import { join } from "node:path";
import type { Doctrine, DoctrineGap, Rule } from "@gromit/doctrine";
import { isGromitError } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Cell, GitPlace } from "@gromit/projectcell";
import { describeGitDir, isMissing, isSameGitDir } from "@gromit/projectcell/internal/identity";
import { plural, shellQuote } from "@gromit/text/internal";
import type { Environment } from "@gromit/workspace";
import { cacheByKey, describeFileState } from "../rules/digest.js";
import { loadStores } from "../rules/load-stores.js";
import { hasDoctrine } from "./stored-file.js";

interface Surroundings {
  readonly workspace: string;
  readonly env: Environment;
  /** The workspace's cells, without this repository's own. */
  readonly otherCells: readonly Cell[];
}

/** The cells with doctrine that belong to clones of this repository. git is asked only when the answer may have changed. */
export async function listClonesWithDoctrine(
  tree: GitPlace,
  { workspace, env, otherCells }: Surroundings,
): Promise<Cell[]> {
  const candidates = otherCells.filter(hasDoctrine);
  if (candidates.length === 0) return [];
  const describeInputs = () =>
    shortHash([
      describeGitDir(tree),
      ["FETCH_HEAD", "config"].map((name) => describeFileState(join(tree.commonDir, name))),
      candidates.map((cell) => [cell, isMissing(cell)]),
    ]);
  const names = await cacheByKey(
    describeInputs,
    join(workspace, "hosts/clones", shortHash(tree.root)),
    async () => {
      const { findClones, openRepo } = await loadStores();
      return findClones(tree.root, candidates, (path) => openRepo(path, { env }));
    },
  ).catch((error) => (isGromitError(error) ? ([] as string[]) : Promise.reject(error)));
  return candidates.filter(({ name }) => names.includes(name));
}

/** Says which clones have rules that this one lacks. Cells share no state, so it gives none of their text. */
export async function findCloneGaps(
  tree: GitPlace,
  own: Doctrine,
  { load, ...surroundings }: Surroundings & { load(cell: Cell): Promise<Doctrine> },
): Promise<DoctrineGap[]> {
  const knownIds = new Set([...own.rules.map(({ id }) => id), ...(own.removed_ids ?? [])]);
  const knownWords = new Set(own.rules.map(({ summary }) => summary));
  const gaps: DoctrineGap[] = [];
  for (const cell of await listClonesWithDoctrine(tree, surroundings)) {
    // That project reports its own damage.
    const theirs = await load(cell).catch((error) =>
      isGromitError(error) ? undefined : Promise.reject(error),
    );
    const rules = theirs?.rules ?? [];
    const lacking = rules.filter(({ id, summary }) => !knownIds.has(id) && !knownWords.has(summary));
    if (lacking.length === 0) continue;
    for (const { id } of lacking) knownIds.add(id);
    gaps.push(describeGap(tree, cell, lacking, rules.length));
  }
  return gaps;
}

function describeGap(tree: GitPlace, cell: Cell, lacking: readonly Rule[], total: number): DoctrineGap {
  const [root, rules] = [shellQuote(tree.root), plural(lacking.length, "rule")];
  if (isSameGitDir(cell, tree)) {
    return {
      problem: `Project "${cell.name}" has ${rules} for this repository, from before it moved.`,
      fix: `gromit project attach ${root} --name ${cell.name}`,
      scope: [],
    };
  }
  // Importing the others too would undo what was edited or removed here.
  const ids = lacking.map(({ id }) => shellQuote(id)).join(" ");
  const source = lacking.length === total ? "export" : `list ${ids} --json`;
  return {
    problem: `Project "${cell.name}", another clone of this repository, has ${rules} that this one lacks.`,
    fix: `gromit doctrine ${source} --project ${cell.name} | gromit -C ${root} doctrine import -`,
    scope: [],
  };
}
