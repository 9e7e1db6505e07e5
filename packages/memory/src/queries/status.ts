import type { Status } from "../contract.js";
import { inputsOf } from "../inspect/knowledge.js";
import { ARTIFACT_NAMES, readFresh, unlessDamaged } from "../inspect/stored-artifacts.js";
import { toProject } from "../projects/open-projects.js";
import type { Session } from "../refresh/session.js";

export async function status(session: Session): Promise<Status> {
  const { worktree, snapshot } = session;
  const { parts, cell, tracker } = worktree;
  const { rules } = await parts.doctrine.load(cell);
  const { state, inferred } = await inputsOf(session);
  const records = (await unlessDamaged(tracker.list())) ?? [];
  const inspections = records
    .filter(({ subject }) => subject === "artifact")
    .map(({ timestamp }) => timestamp);
  const observed = records.filter(
    ({ subject, extractor }) => subject === "fact" && extractor !== inferred?.inferrer,
  );

  return {
    ...toProject(cell),
    cell_path: cell.dir,
    git_sha: snapshot.head,
    inspected_at: inspections.sort().at(-1) ?? null,
    fresh: (await readFresh(worktree, { names: ARTIFACT_NAMES, state })) !== undefined,
    files: snapshot.files.length,
    facts: { declared: rules.length, observed: observed.length, inferred: inferred?.facts.length ?? 0 },
  };
}
