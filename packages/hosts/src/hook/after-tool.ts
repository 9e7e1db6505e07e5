import { HOSTS } from "../protocol/hosts.js";
import { readToolCalls, type Touch } from "../protocol/touched-files.js";
import { QUEUED_RULES } from "../state/conversation.js";
import { noteOwnRead } from "../state/seen-code.js";
import { deliverPendingGuides, oweSavedGuide } from "./guide.js";
import type { HookContext } from "./hook-context.js";
import { noteWork } from "./journal.js";
import { loadRules } from "./load-rules.js";
import { deliverPendingPacket } from "./prompt.js";
import { addRules } from "./rules.js";

export async function answerToolCall(context: HookContext): Promise<void> {
  const { event, memory, reply, seen } = context;
  const host = HOSTS[event.host];
  const { touches, shellCalls } = readToolCalls(event.payload, event.cwd, host);
  const { files, resolved } = await loadRules(context, [...touches, ...seen.take<Touch>(QUEUED_RULES)]);
  for (const touch of resolved) noteOwnRead(seen, touch);
  noteWork(context, { touches: resolved, shellCalls });

  for (const project of files.flatMap((file) => file.project ?? [])) {
    if (!project.isInspected && seen.mark("refresh", project.root)) memory.startRefresh(project);
    if (event.agent) oweSavedGuide(context, project);
  }
  deliverPendingGuides(context);
  addRules(reply, host, files);
  await deliverPendingPacket(context);
}
