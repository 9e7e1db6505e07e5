import type { AttachedProject, HookOptions } from "../contract.js";
import type { HookEvent } from "../protocol/read-event.js";
import type { StoredInjections } from "../state/session.js";
import type { HookReply } from "./hook-reply.js";

/** How long a hook lets memory catch up before it leaves the work to the background. */
const MAX_WAIT_MS = 3000;
/** A repository with no more files than this is usually inspected within that time. */
const MAX_FILES_INSPECTED_AT_ONCE = 1000;

export interface HookContext extends HookOptions {
  readonly event: HookEvent;
  /** What this agent's context holds. */
  readonly seen: StoredInjections;
  /** What holds for its whole session. */
  readonly session: StoredInjections;
  readonly reply: HookReply;
}

/** The project that the agent is in. With `attach`, a repository counts before it is one. */
export async function findProject({
  memory,
  event,
  attach,
}: HookContext): Promise<AttachedProject | undefined> {
  const project = await memory.projectAt(event.cwd);
  const tree = project || !attach ? undefined : await memory.workTreeAt?.(event.cwd);
  return project ?? (tree && { name: "new", root: tree.root, isInspected: false });
}

/** Undefined if the project is large and cold, or proves slow to refresh. A background job then sees to it. */
export async function unlessSlow<T>(
  { memory }: HookContext,
  project: AttachedProject,
  ask: (signal: AbortSignal) => Promise<T>,
): Promise<{ readonly answer: T } | undefined> {
  const signal = AbortSignal.timeout(MAX_WAIT_MS);
  const late = new Promise<never>((_, reject) =>
    signal.addEventListener("abort", () => reject(signal.reason)),
  );
  late.catch(() => {});
  const tree = project.isInspected ? undefined : await memory.workTreeAt?.(project.root);
  const isQuick =
    project.isInspected || (tree !== undefined && tree.trackedFiles <= MAX_FILES_INSPECTED_AT_ONCE);
  try {
    if (isQuick) return { answer: await Promise.race([ask(signal), late]) };
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  memory.startRefresh(project);
  return undefined;
}
