import {
  type DoctrineGap,
  findUnmatchedGlobs,
  mergeTeamRules,
  type Rule,
  ruleApplies,
} from "@gromit/doctrine/internal";
import { listSuperprojects, prefixPath } from "@gromit/repo/internal/work-tree";
import type { Session } from "../derive/context.js";
import { history } from "../derive/history.js";
import { findCell, listCells, readDoctrine } from "../rules/stored.js";
import { findCloneGaps } from "./clones.js";
import { loadProjectDoctrine } from "./load-rules.js";
import { findScopeGaps } from "./scope-gaps.js";

export interface SessionDoctrine {
  /** The project's own, then those that its superprojects have for it. */
  readonly rules: readonly Rule[];
  readonly gaps: readonly DoctrineGap[];
  ruleApplies(rule: Pick<Rule, "scope">, path: string): boolean;
}

/** The doctrine that bears on a work tree, and what should and doesn't. */
export async function loadSessionDoctrine(session: Session): Promise<SessionDoctrine> {
  const { parts, cell, repo } = session.worktree;
  const own = await loadProjectDoctrine(session);
  const files = session.snapshot.paths;
  const inherited = await readInheritedRules(session, files);

  const otherCells = (await parts.cells.list()).filter(({ name }) => name !== cell.name);
  const surroundings = { workspace: parts.workspace.path, env: parts.env, otherCells };
  const cloneGaps = await findCloneGaps(repo, own, { ...surroundings, load: parts.doctrine.load });
  const unmatched = own.rules.filter(({ scope }) => findUnmatchedGlobs(scope, { files }).length > 0);
  const scopeGaps =
    unmatched.length > 0 ? await findScopeGaps(repo, unmatched, () => session.run.get(history)) : [];

  return {
    rules: [...own.rules, ...inherited.keys()],
    gaps: [...cloneGaps, ...scopeGaps],
    ruleApplies: (rule, path) => ruleApplies(rule, prefixPath(inherited.get(rule as Rule) ?? ".", path)),
  };
}

/** Each rule with this work tree's folder, as seen from the project that declared it. */
async function readInheritedRules(
  { worktree }: Session,
  files: readonly string[],
): Promise<Map<Rule, string>> {
  const { workspace, env, readTeamFile } = worktree.parts;
  const inherited = new Map<Rule, string>();
  for (const { folder, ...tree } of listSuperprojects(worktree.repo.root)) {
    const cell = await findCell(tree, { cells: await listCells(workspace), workspace, env });
    const stored = cell ? (await readDoctrine(cell)).rules : [];
    for (const rule of mergeTeamRules(stored, (await readTeamFile(tree.root)).rules)) {
      if (files.some((path) => ruleApplies(rule, prefixPath(folder, path)))) inherited.set(rule, folder);
    }
  }
  return inherited;
}
