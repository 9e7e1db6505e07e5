import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { shortHash } from "@gromit/fact/internal/plain";
import { writeAtomically } from "@gromit/files";
import type { AttachedProject, HookMemory } from "../contract.js";
import { createConversation } from "../state/conversation.js";
import { type HookContext, unlessSlow } from "./hook-context.js";

/** The roots whose guides are due, each with the time from which a saved one will do. */
const OWED = "guides-owed";
export const GUIDES_GIVEN = "guides-given";

interface Owed {
  readonly root: string;
  readonly since: number;
}

const locateGuideFile = (folder: string, root: string) => join(folder, "guides", `${shortHash(root)}.md`);

/** Gives the guide now if it can, and if this event takes context. Otherwise it is pending. */
export async function offerGuide(
  context: HookContext,
  project: AttachedProject,
  { takesContext }: { takesContext: boolean },
): Promise<void> {
  const { memory, folder, seen } = context;
  const { root } = project;
  if (seen.isSeen("guide", root)) return;
  // A file's time may be a little behind the clock.
  const since = Date.now() - 1000;
  const made = await unlessSlow(context, project, (signal) => memory.shortGuide(root, { signal }));
  if (made) save(locateGuideFile(folder, root), made.answer);
  if (made && takesContext) addGuide(context, root, made.answer);
  else seen.append(OWED, { root, since } satisfies Owed);
}

/** For a sub-agent whose start takes no context: it gets the guide that its parent got. */
export function oweSavedGuide({ seen }: HookContext, { root }: AttachedProject): void {
  if (!seen.isSeen("guide", root)) seen.append(OWED, { root, since: 0 } satisfies Owed);
}

/** Gives each guide that is pending, once it has been made. This loads nothing. */
export function deliverPendingGuides(context: HookContext): void {
  const { seen, folder } = context;
  for (const { root, since } of seen.read<Owed>(OWED)) {
    const file = locateGuideFile(folder, root);
    if (!seen.isSeen("guide", root) && existsSync(file) && statSync(file).mtimeMs >= since)
      addGuide(context, root, readFileSync(file, "utf8"));
  }
}

/** The background job's work: brings a project up to date, and leaves its guide for the sessions that wait for it. */
export async function refreshInBackground(
  root: string,
  { memory, folder, signal }: { memory: Pick<HookMemory, "shortGuide">; folder: string; signal: AbortSignal },
): Promise<void> {
  save(locateGuideFile(folder, root), await memory.shortGuide(root, { signal }));
}

function addGuide({ seen, reply }: HookContext, root: string, guide: string): void {
  if (!reply.fits(guide) || !seen.mark("guide", root)) return;
  seen.append(GUIDES_GIVEN, { root, guide });
  reply.append(createConversation(seen).keepNewLines(guide));
}

function save(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeAtomically(file, text, { isRebuildable: true });
}
