import { resolve } from "node:path";
import { pathWithin } from "@gromit/text/internal";
import type { Ruling } from "../contract.js";
import type { CommandContext } from "./command-context.js";
import { isGitPrinter } from "./commands.js";
import { expandPaths, listNamedPaths } from "./named-paths.js";
import { listShownFiles } from "./read-only/list-shown-files.js";
import { findProgram, parseInvocation } from "./read-only/parse-invocation.js";
import { resolveRealPath } from "./real-path.js";
import { listSteps, MAX_FOLDERS, type Step } from "./steps.js";

const NOT_ALLOWED = "is not allowed by itself";

/** For a command that isn't denied. It is allowed only if every part of it is. */
export function judgeCommand(command: string, given: CommandContext): Ruling {
  const { root, home, mode, parse, mayWrite } = given;
  const script = parse(command);
  const context = script.reads.length > 0 ? { ...given, isGranted: () => false } : given;
  if (!script.isPlain) return { decision: "ask", reason: "It has shell syntax that can't be judged." };
  const { steps, folders } = listSteps(script, [root]);
  if (folders.length === MAX_FOLDERS || !areInside(root, folders))
    return { decision: "ask", reason: "It may run outside the project." };

  for (const step of steps) {
    const doubt = findDoubt(step, context);
    if (doubt) return { decision: "ask", reason: `\`${step.words.join(" ")}\` ${doubt}.` };
  }
  const isSafe =
    areInside(root, expandPaths(script.reads, folders, home)) &&
    expandPaths(script.writes, folders, home).every(mayWrite);
  if (!isSafe) return { decision: "ask", reason: "It redirects to or from a file." };
  const reliesOnRule = mode !== "plan" && steps.some((step) => isAllowedByName(step, context));
  return { decision: "allow", isOutputSafe: !reliesOnRule };
}

function isAllowedByName(
  { words, folders, isPiped }: Step,
  { root, allow, isGranted }: CommandContext,
): boolean {
  // With other input, or in another folder, it isn't the command that the user saw.
  const isAsGranted = !isPiped && folders.every((folder) => folder === root) && isGranted(words);
  return isAsGranted || allow.forCommand(words) !== undefined;
}

/** Why one command needs the user's word, as the end of a sentence. */
function findDoubt(step: Step, context: CommandContext): string | undefined {
  const { root, home, mode, deny } = context;
  const { words } = step;
  const staysInside = () => areInside(root, listNamedPaths(step, home));
  if (words[0] === "cd")
    return words.length === 2 && !words[1]?.startsWith("-") && staysInside() ? undefined : NOT_ALLOWED;

  const hasAllowRule = isAllowedByName(step, context);
  // An allow rule trusts the program, but doesn't outrank a deny rule on what that would show.
  if (hasAllowRule && mode !== "plan") return deny.hasReads ? findUnknownReach(step, context) : undefined;
  if (mode === "deny") return NOT_ALLOWED;

  const invocation = parseInvocation(words);
  if (!invocation) return findProgram(words) ? "has an option that isn't known to be harmless" : NOT_ALLOWED;
  if (!hasAllowRule && !staysInside()) return "names a path outside the project";

  const { files, unknown } = listShownFiles(invocation, step, context.probe);
  const unsafe = context.barriers.findUnsafeAmong(files, { mayBeOutside: hasAllowRule });
  if (unsafe) return `would show ${unsafe}`;
  return unknown && `may show any file, since ${unknown}`;
}

function findUnknownReach(step: Step, { probe }: CommandContext): string | undefined {
  const known = findProgram(step.words);
  if (!known) return isGitPrinter(step.words) ? "may show a denied file" : undefined;
  if (!known.program.findsFiles) return undefined;
  const invocation = parseInvocation(step.words);
  const unknown = invocation ? listShownFiles(invocation, step, probe).unknown : "it has an unknown option";
  return unknown && `may show a denied file, since ${unknown}`;
}

/** By name too, since a link such as `/proc/self/cwd` leads the command elsewhere than it leads us. */
function areInside(root: string, paths: readonly string[]): boolean {
  return paths.every(
    (path) => pathWithin(root, resolve(path)) && pathWithin(root, resolveRealPath(root, path)),
  );
}
