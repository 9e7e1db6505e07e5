import { proveWork } from "@gromit/contextpkt/internal";
import { findHabits } from "@gromit/graph/internal";
import type { WorkCheck, WorkCheckOptions } from "../contract.js";
import type { Session } from "../derive/context.js";
import { churn } from "../derive/history.js";
import { createProjectView } from "./project-view.js";
import { exploreChanges } from "./work-under-way.js";

const NO_PROOF = { tests: [], commands: [] };

export async function checkWork(
  session: Session,
  { only = () => true, base }: WorkCheckOptions,
): Promise<WorkCheck> {
  const { worktree, snapshot, signal } = session;
  const all = await worktree.repo.changes(snapshot, base, { signal });
  const changes = { ...all, files: all.files.filter(({ path }) => only(path)) };
  const files = changes.files.map(({ path }) => path);
  if (files.length === 0) return { files, leftovers: [], usually_changed: [], proof: NO_PROOF };

  const work = await exploreChanges(session, changes);
  const changed = new Set(all.files.map(({ path }) => path));
  const habits = findHabits(files, (await session.run.get(churn)).commits);
  // A deleted file has no role any more.
  const changesCode = files.some((path) => /^(?:source|test)$/.test(snapshot.file(path)?.role ?? "source"));
  return {
    files,
    leftovers: work.leftovers ?? [],
    usually_changed: habits.filter(({ path }) => !changed.has(path) && snapshot.file(path)),
    proof: changesCode ? await proveWork(await createProjectView(session, "task"), work) : NO_PROOF,
  };
}
