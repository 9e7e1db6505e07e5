import type { Warning } from "@gromit/errors";
import { isActive } from "@gromit/infer/review";
import type { Inspection, InspectOptions } from "../contract.js";
import type { Session } from "../derive/context.js";
import { clearCache, withSession } from "../derive/session.js";
import type { Worktree } from "../worktree/worktree.js";
import { loadKnowledge } from "./knowledge.js";

export async function inspect(
  worktree: Worktree,
  { force = false, infer = true, onQuestion, signal }: InspectOptions = {},
): Promise<Inspection> {
  const { parts } = worktree;
  const { inferrer } = parts;
  const inSession = <T>(use: (session: Session) => Promise<T>) =>
    withSession(worktree, use, { signal, quiet: true, inspectsIfNew: true });
  if (force) await clearCache(worktree, signal);

  // What is observed is stored first, whatever becomes of the inference.
  const observed = await inSession(inspectNow);
  for (const warning of observed.warnings) parts.warn(warning);
  if (!infer || !inferrer) return observed;

  const { runInference } = await import("../inference/passes.js");
  const warnings: Warning[] = [];
  const warn = (warning: Warning) => {
    warnings.push(warning);
    parts.warn(warning);
  };
  const inference = await inSession((session) =>
    runInference(session, inferrer, { force, onQuestion, warn }),
  );
  // The work tree may have moved on while the model was thinking.
  const whole = await inSession(inspectNow);
  return {
    ...whole,
    changed: observed.changed || whole.changed,
    warnings: [...whole.warnings, ...warnings],
    inference,
  };
}

async function inspectNow(session: Session): Promise<Inspection> {
  const { worktree, snapshot } = session;
  const { warnings, observed, reviewed, changed } = await loadKnowledge(session);
  // The export may be current while a result is damaged, or the index is for another state of the work tree.
  if (!changed) worktree.assertResultsSound();
  await session.analysis();
  return {
    project: worktree.cell.name,
    git_sha: snapshot.head,
    changed,
    files: snapshot.files.length,
    facts: [...observed, ...reviewed.filter(isActive).map(({ fact }) => fact)],
    warnings: [
      ...snapshot.files.flatMap(({ warning }) => warning ?? []),
      ...warnOfUnreadableFolders(snapshot),
      ...warnings,
    ],
  };
}

/** A file carries its own warning, but a folder has no entry to carry one. */
function warnOfUnreadableFolders({ unsearched, file }: Session["snapshot"]): Warning[] {
  return unsearched
    .filter(({ path }) => !file(path))
    .map(({ path }) => ({
      code: "FILE_SKIPPED",
      message: `${path} is not indexed: it is an unreadable folder.`,
      path,
    }));
}
