import { missingPaths, type Rule } from "@gromit/doctrine/internal";
import { isStanding } from "@gromit/infer/internal/notes";
import { isActive, overrideByObserved } from "@gromit/infer/review";
import type { Status } from "../contract.js";
import { declaredCommands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { exported, findCurrentExport } from "../derive/export.js";
import { reviewedFacts } from "../derive/facts.js";
import { history } from "../derive/history.js";
import { loadProjectDoctrine } from "../doctrine/load-rules.js";
import { unlessDamaged } from "../inspect/export-files.js";
import { reviewAllNotes } from "../notes/open-notes.js";
import { toProject } from "../projects/open-projects.js";

export async function status(session: Session): Promise<Status> {
  const { worktree, snapshot } = session;
  const { cell, tracker } = worktree;
  const { rules } = await loadProjectDoctrine(session);
  const commands = await session.run.get(declaredCommands);
  const notes = (await reviewAllNotes(session)).map(({ note }) => note);
  const standingNotes = notes.filter(isStanding);
  const reviewed = await session.run.get(reviewedFacts);
  const lastExport = session.run.peek(exported);
  const records = (await unlessDamaged(tracker.list())) ?? [];
  const inspections = records
    .filter(({ subject }) => subject === "artifact")
    .map(({ timestamp }) => timestamp);
  const inferrers = new Set(reviewed.map(({ stored }) => stored.origin.inferrer));
  const observed = records.filter(
    ({ subject, extractor }) => subject === "fact" && !inferrers.has(extractor),
  );
  const inferred = overrideByObserved(reviewed, lastExport?.observed ?? []).filter(isActive);

  return {
    ...toProject(cell),
    cell_path: cell.dir,
    git_sha: snapshot.head,
    inspected_at: inspections.sort().at(-1) ?? null,
    fresh: (await findCurrentExport(session)) !== undefined,
    files: snapshot.files.length,
    facts: {
      declared: rules.length + commands.length,
      observed: observed.length,
      inferred: inferred.length + standingNotes.length,
    },
    commands: commands.length,
    notes: standingNotes.length,
    stale_facts: [
      ...reviewed
        .filter(({ verdict }) => verdict.status === "stale")
        .map(({ fact: { id, content }, verdict: { reason = "" } }) => ({ id, content, reason })),
      ...notes
        .filter((note) => note.status === "stale")
        .map(({ id, content, reason = "", author }) => ({ id, content, reason, author })),
    ],
    stale_doctrine: await staleDoctrine(session, rules),
  };
}

async function staleDoctrine({ worktree, snapshot, run }: Session, rules: readonly Rule[]) {
  const isSparse = snapshot.sparsePaths.length > 0;
  const places = {
    files: isSparse ? (await worktree.repo.listAllFiles()).files : snapshot.paths,
    submodules: snapshot.submodules,
    formerFiles: async () => [...new Set((await run.get(history)).flatMap(({ paths }) => paths))],
  };
  const checked = await Promise.all(
    rules.map(async (rule) => ({
      id: rule.id,
      summary: rule.summary,
      missing: await missingPaths(rule, places),
    })),
  );
  return checked.filter(({ missing }) => missing.length > 0);
}
