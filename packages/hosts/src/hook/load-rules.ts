import { resolve } from "node:path";
import type { RuleFile } from "@gromit/conventions/contract";
import { pathWithin } from "@gromit/text/internal";
import type { FileKnowledge } from "../contract.js";
import { findHostLoading } from "../protocol/loaded-by-host.js";
import type { Touch } from "../protocol/touched-files.js";
import type { HookContext } from "./hook-context.js";

/** What holds for some files, without the rule files that the host loads itself. */
export async function loadRules(context: HookContext, touches: readonly Touch[]) {
  const { event, memory } = context;
  const files: FileKnowledge[] = [];
  const resolved: Touch[] = [];
  for (const typed of touches) {
    const from = event.launched.find((folder) => pathWithin(folder, typed.path)) ?? event.cwd;
    const known = await memory.rulesFor(typed.path, { from });
    // With its links resolved, as memory names it.
    const touch = { ...typed, path: resolve(known.root, known.path) };
    resolved.push(touch);
    files.push({
      ...known,
      rules: known.rules.filter((rule) => isOursToGive(rule, known.root, touch, context)),
    });
  }
  return { files, resolved };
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
