import { fileBackend } from "@gromit/artifact/internal";
import { isGromitError } from "@gromit/errors";
import { createGuideRenderer } from "@gromit/guide";
import { getArtifacts } from "../derive/artifacts.js";
import type { Session } from "../derive/context.js";
import { loadSessionDoctrine } from "../doctrine/session-doctrine.js";
import type { Worktree } from "../worktree/worktree.js";
import { openTokenCounter } from "./token-counter.js";

const GUIDE_FILE = "guide/agent-guide.md";

export async function guide(session: Session, { short }: { short?: boolean }): Promise<string> {
  const { parts, cell, isAttached, unsaved } = session.worktree;
  const { rules, gaps } = await loadSessionDoctrine(session);
  const input = {
    project: cell.name,
    rules,
    doctrineGaps: gaps,
    ...(await getArtifacts(session.run, session)),
  };
  const { renderer = createGuideRenderer() } = parts;
  const full = renderer.render(input);
  if (isAttached && !unsaved) await store(session.worktree, Buffer.from(full));
  if (!short) return full;
  return renderer.render({
    ...input,
    short: { countTokens: openTokenCounter(parts) },
  });
}

async function store({ cell, parts, saveDocument }: Worktree, bytes: Buffer): Promise<void> {
  const stored = await fileBackend.get(cell, GUIDE_FILE);
  if (stored && bytes.equals(stored)) return;
  try {
    await saveDocument(GUIDE_FILE, bytes);
  } catch (error) {
    if (!isGromitError(error, "WORKSPACE_UNWRITABLE")) throw error;
    parts.warn({ code: "WORKSPACE_UNWRITABLE", message: error.message });
  }
}
