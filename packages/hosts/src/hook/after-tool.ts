import { resolve } from "node:path";
import type { RuleFile } from "@gromit/conventions/contract";
import { pathWithin } from "@gromit/text/internal";
import type { FileKnowledge } from "../contract.js";
import { HOSTS } from "../protocol/hosts.js";
import { findHostLoading } from "../protocol/loaded-by-host.js";
import { readToolCalls, type Touch } from "../protocol/touched-files.js";
import { QUEUED_RULES } from "../state/conversation.js";
import { noteOwnRead } from "../state/seen-code.js";
import { deliverPendingGuides, oweSavedGuide } from "./guide.js";
import type { HookContext } from "./hook-context.js";
import { noteWork } from "./journal.js";
import { deliverPendingPacket } from "./prompt.js";
import { addRules } from "./rules.js";

export async function answerToolCall(context: HookContext): Promise<void> {
  const { event, memory, reply, seen } = context;
  const host = HOSTS[event.host];
  const { touches, shellCalls } = readToolCalls(event.payload, event.cwd, host);

  const files: FileKnowledge[] = [];
  const resolved: Touch[] = [];
  for (const typed of [...touches, ...seen.take<Touch>(QUEUED_RULES)]) {
    const from = event.launched.find((folder) => pathWithin(folder, typed.path)) ?? event.cwd;
    const known = await memory.rulesFor(typed.path, { from });
    // With its links resolved, as memory names it.
    const touch = { ...typed, path: resolve(known.root, known.path) };
    resolved.push(touch);
    noteOwnRead(seen, touch);
    files.push({
      ...known,
      rules: known.rules.filter((rule) => isOursToGive(rule, known.root, touch, context)),
    });
  }
  noteWork(context, { touches: resolved, shellCalls });

  for (const project of files.flatMap((file) => file.project ?? [])) {
    if (!project.isInspected && seen.mark("refresh", project.root)) memory.startRefresh(project);
    if (event.agent) oweSavedGuide(context, project);
  }
  deliverPendingGuides(context);
  addRules(reply, host, files);
  await deliverPendingPacket(context);
}

function isOursToGive(
  rule: RuleFile,
  root: string,
  touch: Touch,
  { event, env, seen }: HookContext,
): boolean {
  const loading = findHostLoading(rule, { root, touch, event, env });
  const hostsCopy = `loaded ${rule.hash}`;
  // That copy also serves later touches, for which the host would load none.
  if (loading === "now") seen.mark(rule.path, hostsCopy);
  if (loading === "now" || seen.isSeen(rule.path, hostsCopy)) return false;
  // The agent will open a packet's file before it changes it.
  return !(loading === "later" && touch.via === "packet");
}
