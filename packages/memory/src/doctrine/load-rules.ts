import { type Doctrine, mergeTeamRules, type Rule } from "@gromit/doctrine/internal";
import type { Session } from "../derive/context.js";
import { getTeamFile } from "../team/session-team-file.js";
import type { Worktree } from "../worktree/worktree.js";

/** The team file's rules and the cell's own, redacted. */
export async function loadRules({ parts, cell, repo }: Worktree): Promise<readonly Rule[]> {
  const { rules } = await parts.doctrine.load(cell);
  return mergeTeamRules(rules, (await parts.readTeamFile(repo.root)).rules);
}

/** The same, read once for a query. */
export const loadProjectDoctrine = (session: Session): Promise<Doctrine> => session.once(readDoctrine);

async function readDoctrine(session: Session): Promise<Doctrine> {
  const { parts, cell } = session.worktree;
  const stored = await parts.doctrine.load(cell);
  return { ...stored, rules: mergeTeamRules(stored.rules, (await getTeamFile(session)).rules) };
}
