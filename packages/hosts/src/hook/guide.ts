import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { shortHash } from "@gromit/fact/internal/plain";
import { writeAtomically } from "@gromit/files";
import type { AttachedProject, HookMemory } from "../contract.js";
import type { StoredInjections } from "../state/session.js";
import type { HookReply } from "./hook-reply.js";
import { doctrinePiece } from "./rules.js";

/** How long a hook lets memory catch up before it leaves the work to the background. */
const MAX_WAIT_MS = 3000;

export interface HookContext {
  readonly memory: HookMemory;
  readonly folder: string;
  readonly seen: StoredInjections;
  readonly reply: HookReply;
}

const locateGuideFile = (folder: string, root: string) => join(folder, "guides", `${shortHash(root)}.md`);

/** Undefined if the project is cold or proves slow to refresh. A background job then sees to it. */
export async function unlessSlow<T>(
  memory: HookMemory,
  project: AttachedProject,
  ask: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const signal = AbortSignal.timeout(MAX_WAIT_MS);
  const late = new Promise<never>((_, reject) =>
    signal.addEventListener("abort", () => reject(signal.reason)),
  );
  late.catch(() => {});
  try {
    if (project.isInspected) return await Promise.race([ask(signal), late]);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  memory.startRefresh(project);
  return undefined;
}

/** Gives the guide now if it can, and if this event takes context. Otherwise it is pending. */
export async function offerGuide(
  context: HookContext,
  project: AttachedProject,
  { takesContext }: { takesContext: boolean },
): Promise<void> {
  const { memory, folder, seen } = context;
  if (seen.isSeen("guide", project.root)) return;
  seen.mark("guide owed", project.root);
  const guide = await unlessSlow(memory, project, (signal) => memory.shortGuide(project.root, { signal }));
  if (guide === undefined) return;
  if (takesContext) await addGuide(context, project, guide);
  else save(locateGuideFile(folder, project.root), guide);
}

/** Gives a guide that is pending, once one has been made since. This loads nothing. */
export async function deliverPendingGuide(context: HookContext, project: AttachedProject): Promise<void> {
  const since = context.seen.timeOf("guide owed", project.root);
  if (since === undefined || context.seen.isSeen("guide", project.root)) return;
  const file = locateGuideFile(context.folder, project.root);
  if (existsSync(file) && statSync(file).mtimeMs >= since)
    await addGuide(context, project, readFileSync(file, "utf8"));
}

/** The background job's work: brings a project up to date, and leaves its guide for the sessions that wait for it. */
export async function refreshInBackground(
  root: string,
  { memory, folder, signal }: { memory: Pick<HookMemory, "shortGuide">; folder: string; signal: AbortSignal },
): Promise<void> {
  save(locateGuideFile(folder, root), await memory.shortGuide(root, { signal }));
}

async function addGuide(
  { memory, seen, reply }: HookContext,
  { root }: AttachedProject,
  guide: string,
): Promise<void> {
  if (reply.add({ path: "guide", hash: root, text: guide.trim() }) !== "added") return;
  // The guide has the doctrine that it had room for.
  for (const rule of await memory.doctrineAt(root)) {
    const { path, hash, text } = doctrinePiece(rule);
    if (guide.includes(text)) seen.mark(path, hash);
  }
}

function save(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeAtomically(file, text, { isRebuildable: true });
}
