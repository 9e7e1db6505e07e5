import { existsSync } from "node:fs";
import type { CommandContext } from "./command-context.js";
import { findScripts, listReadings } from "./commands.js";
import { expandPaths, listNamedPaths } from "./named-paths.js";
import { listShownFiles } from "./read-only/list-shown-files.js";
import { parseInvocation } from "./read-only/parse-invocation.js";
import { listSteps, type Step } from "./steps.js";

const MAX_NESTING = 4;
const UNSEEN = "It may run commands that can't be checked against the deny rules. Write them out plainly.";

/** Why a command is denied in every mode, as far as parsing can tell. */
export function findCommandDenial(
  command: string,
  context: CommandContext,
  { depth = 0, start = [context.root] }: { depth?: number; start?: readonly string[] } = {},
): string | undefined {
  const { deny, parse, barriers, home } = context;
  const script = parse(command);
  if (deny.hasCommands && (script.mayHideCommands || depth > MAX_NESTING)) return UNSEEN;
  const { steps, folders } = listSteps(script, start);

  function findInnerDenial(step: Step): string | undefined {
    const scripts = findScripts(step.words);
    if (scripts?.length === 0 && deny.hasCommands) return UNSEEN;
    if (depth > MAX_NESTING) return undefined;
    const nesting = { depth: depth + 1, start: step.folders };
    return scripts?.map((inner) => findCommandDenial(inner, context, nesting)).find(Boolean);
  }

  for (const step of steps) {
    const rule = [step.words, ...listReadings(step.words)].map(deny.forCommand).find(Boolean);
    if (rule) return `The rule ${rule} denies it.`;
    const denial = findInnerDenial(step) ?? findNamedDenial(step, context) ?? findShownDenial(step, context);
    if (denial) return denial;
  }
  const findRedirectDenial = (targets: readonly string[], how: "read" | "edit") =>
    expandPaths(targets, folders, home)
      .map((path) => barriers.find(path, how))
      .find(Boolean);
  return findRedirectDenial(script.reads, "read") ?? findRedirectDenial(script.writes, "edit");
}

function findNamedDenial(step: Step, { root, home, barriers }: CommandContext): string | undefined {
  const onlyReads = step.words[0] === "cd" || parseInvocation(step.words) !== undefined;
  for (const path of listNamedPaths(step, home)) {
    // A word such as `user.key` is a path only if there is such a file, or it is a hidden one to be made.
    const exists = existsSync(path);
    const mayBeMade = !onlyReads && /[\\/]\./.test(path.slice(root.length));
    if (!exists && !mayBeMade) continue;
    const denial = barriers.find(path, exists && !onlyReads ? "edit" : "read");
    if (denial) return denial;
  }
  return undefined;
}

/** For a search of a parent folder, or a patch from git. The file isn't named, since its name may tell much. */
function findShownDenial(step: Step, { deny, barriers, probe }: CommandContext): string | undefined {
  if (!deny.hasReads) return undefined;
  for (const invocation of listReadings(step.words).map(parseInvocation)) {
    const rule = invocation && barriers.findRuleAmong(listShownFiles(invocation, step, probe).files);
    if (rule)
      return `It would show files that the rule ${rule} denies. Give it narrower paths, or leave those files out.`;
  }
  return undefined;
}
