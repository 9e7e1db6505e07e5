import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathWithin } from "@gromit/text";
import type { PermissionMode, Ruling } from "../contract.js";
import { isReadOnly, readingsOf, scriptsIn } from "./commands.js";
import type { ParseShell, Script } from "./parse-shell.js";
import { realPathOf } from "./real-path.js";
import { matchesWildcard, type RuleSet } from "./rules.js";

const MAX_NESTING = 4;
const MAX_FOLDERS = 32;

export interface CommandContext {
  readonly root: string;
  readonly home: string;
  readonly mode: PermissionMode;
  readonly allow: RuleSet;
  readonly deny: RuleSet;
  readonly parse: ParseShell;
  /** Why an absolute path may not be read, or written. */
  barrierTo(path: string, how: "read" | "edit"): string | undefined;
  mayWrite(path: string): boolean;
}

/** Why a command is denied in every mode, as far as parsing can tell. */
export function denialOf(command: string, context: CommandContext, depth = 0): string | undefined {
  const { deny, parse, barrierTo } = context;
  const script = parse(command);
  const folders = foldersOf(script, context);
  const unseen = "It may run commands that can't be checked against the deny rules. Write them out plainly.";
  if (deny.hasCommands && (script.mayHideCommands || depth > MAX_NESTING)) return unseen;

  for (const words of script.commands) {
    const rule = [words, ...readingsOf(words)].map(deny.forCommand).find(Boolean);
    if (rule) return `The rule ${rule} denies it.`;
    const inner = scriptsIn(words);
    if (inner?.length === 0 && deny.hasCommands) return unseen;
    const within =
      depth <= MAX_NESTING && inner?.map((each) => denialOf(each, context, depth + 1)).find(Boolean);
    if (within) return within;

    const reads = isReadOnly(words) || words[0] === "cd";
    for (const path of words[0] === "echo" ? [] : pathsIn(words, folders, context)) {
      // A word such as `user.key` is a path only if there is such a file, or it is a hidden one to be made.
      const isPath = existsSync(path) || (!reads && /[\\/]\./.test(path.slice(context.root.length)));
      const barrier =
        (isPath && barrierTo(path, "read")) || (!reads && existsSync(path) && barrierTo(path, "edit"));
      if (barrier) return barrier;
    }
  }
  const barriersTo = (targets: readonly string[], how: "read" | "edit") =>
    pathsIn(["", ...targets], folders, context).map((path) => barrierTo(path, how));
  return [...barriersTo(script.reads, "read"), ...barriersTo(script.writes, "edit")].find(Boolean);
}

/** For a command that isn't denied. It is allowed only if every part of it is. */
export function judgeCommand(command: string, context: CommandContext): Ruling {
  const { root, mode, allow, parse, mayWrite } = context;
  const script = parse(command);
  if (!script.isPlain) return { decision: "ask", reason: "It has shell syntax that can't be judged." };
  const folders = foldersOf(script, context);
  const staysInside = (words: readonly string[]) =>
    pathsIn(words, folders, context).every((path) => pathWithin(root, realPathOf(root, path)));

  function isAllowed(words: readonly string[]): boolean {
    if (words[0] === "cd") return words.length === 2 && !words[1]?.startsWith("-") && staysInside(words);
    const isRuled = allow.forCommand(words) !== undefined;
    const reads = isReadOnly(words) && (isRuled || staysInside(words));
    return mode === "plan" ? reads : isRuled || (mode === "auto" && reads);
  }
  const doubtful = script.commands.find((words) => !isAllowed(words));
  if (doubtful) return { decision: "ask", reason: `\`${doubtful.join(" ")}\` is not allowed by itself.` };
  const isSafe =
    folders.length < MAX_FOLDERS &&
    staysInside(["", ...script.reads]) &&
    pathsIn(["", ...script.writes], folders, context).every(mayWrite);
  return isSafe ? { decision: "allow" } : { decision: "ask", reason: "It redirects to or from a file." };
}

/** Every folder that a part of the script may run in, since any `cd` may fail. */
function foldersOf({ commands }: Script, { root }: CommandContext): string[] {
  let folders = [root];
  for (const [name, target] of commands) {
    if (name === "cd" && target)
      folders = [...new Set([...folders, ...folders.map((from) => realPathOf(from, target))])].slice(
        0,
        MAX_FOLDERS,
      );
  }
  return folders;
}

/** Every path that a command's arguments may name: also in `--file=x`, `-fx`, `HEAD:x` and `x*`. They aren't normalised. */
function pathsIn(
  [, ...args]: readonly string[],
  folders: readonly string[],
  { home }: CommandContext,
): string[] {
  const named = args
    .filter(
      (arg, at) =>
        !/^--(?:exclude|ignore)/.test(arg) && !/^(?:-m|--message|-path|-i?name)$/.test(args[at - 1] ?? ""),
    )
    .flatMap((arg) => [
      arg,
      arg.replace(/^[^=:]*[=:]/, ""),
      arg.replace(/^-\w+?(?=[./]|$)/, ""),
      arg.replace(/^-\w/, ""),
    ])
    .map((arg) => arg.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/)/, () => home))
    .filter((arg) => arg !== "" && !arg.includes("\0"));
  return [...new Set(named)].flatMap((arg) =>
    folders.flatMap((folder) => expand(arg.startsWith("/") ? arg : `${folder}/${arg}`)),
  );
}

function expand(path: string): string[] {
  const pattern = basename(path).replace(/\?|\[[^\]]*\]/g, "*");
  if (!pattern.includes("*")) return [path];
  try {
    const fits = (name: string) =>
      matchesWildcard(pattern, name) && (pattern.startsWith(".") || !name.startsWith("."));
    return [
      path,
      ...readdirSync(dirname(path))
        .filter(fits)
        .map((name) => join(dirname(path), name)),
    ];
  } catch {
    return [path];
  }
}
