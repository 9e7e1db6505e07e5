import { proveWork } from "@gromit/contextpkt/internal";
import { tally } from "@gromit/text/internal";
import type { WorkCheck, WorkCheckOptions } from "../contract.js";
import type { Session } from "../derive/context.js";
import { churn } from "../derive/history.js";
import { createProjectView } from "./project-view.js";
import { exploreChanges } from "./work-under-way.js";

/** Nobody asked for this check, so it speaks only of a habit that is strong. In a larger commit, files meet by chance. */
const HABIT = { commits: 3, share: 0.6, maxCommitSize: 20 };
const MAX_FILES = 30;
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
  const habits = await findHabits(session, files.slice(0, MAX_FILES));
  // A deleted file has no role any more.
  const changesCode = files.some((path) => /^(?:source|test)$/.test(snapshot.file(path)?.role ?? "source"));
  return {
    files,
    leftovers: work.leftovers ?? [],
    usually_changed: habits.filter(({ path }) => !changed.has(path) && snapshot.file(path)),
    proof: changesCode ? await proveWork(await createProjectView(session, "task"), work) : NO_PROOF,
  };
}

/** Each file once, with the changed file that it follows most closely. */
async function findHabits({ run }: Session, files: readonly string[]): Promise<WorkCheck["usually_changed"]> {
  const small = (await run.get(churn)).commits.filter(({ paths }) => paths.length <= HABIT.maxCommitSize);
  const habits = files.flatMap((file) => {
    const own = small.filter(({ paths }) => paths.includes(file));
    return tally(
      own.flatMap(({ paths }) => paths),
      (path) => path,
    )
      .filter(([, together]) => together >= Math.max(HABIT.commits, own.length * HABIT.share))
      .map(([path, together]) => ({ path, with: file, together, of: own.length }));
  });
  habits.sort((left, right) => right.together / right.of - left.together / left.of);
  return habits.filter(({ path }, at) => habits.findIndex((each) => each.path === path) === at);
}
