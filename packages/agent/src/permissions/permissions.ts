import { pathWithin } from "@gromit/text/internal";
import type {
  Access,
  PermissionMode,
  PermissionSettings,
  Permissions,
  Ruling,
  RunProbe,
} from "../contract.js";
import { createBarriers, toRulePath } from "./barriers.js";
import { isMeantToChangeFiles } from "./commands.js";
import { findCommandDenial } from "./deny-command.js";
import { judgeCommand } from "./judge-command.js";
import { loadShellParser } from "./parse-shell.js";
import { createProbes } from "./probes.js";
import { parseInvocation } from "./read-only/parse-invocation.js";
import type { Probe, ShownFiles } from "./read-only/shown-files.js";
import { walkFiles } from "./read-only/walk-files.js";
import { resolveRealPath } from "./real-path.js";
import { readRules, withHiddenFiles } from "./rules.js";
import { listSteps } from "./steps.js";
import { withholdHiddenText } from "./withhold-output.js";

const ALLOW: Ruling = { decision: "allow" };
const ASK: Ruling = { decision: "ask" };

export interface PermissionOptions extends PermissionSettings {
  /** The project's real path. */
  readonly root: string;
  /** What `~` stands for in a command. */
  readonly home?: string;
  readonly protectedPaths?: readonly string[];
  /** Exceptions to those, for reading: the skills' own files. */
  readonly readablePaths?: readonly string[];
  /** Given a path from the root, names the ignore file, such as `.cursorignore`, that keeps it from agents. That counts as a deny rule. */
  readonly findHider?: (path: string) => string | undefined;
}

export async function openPermissions(options: PermissionOptions): Promise<Permissions> {
  const { root, home = "/" } = options;
  let mode: PermissionMode = options.mode ?? "default";
  const real = (path: string) => resolveRealPath(root, path);
  const protectedFolders = (options.protectedPaths ?? []).map(real);
  const readableFolders = (options.readablePaths ?? []).map(real);
  const allow = readRules(options.allow ?? [], { root, home: real(home), denies: false });
  const deny = withHiddenFiles(
    readRules(options.deny ?? [], { root, home: real(home), denies: true }),
    options.findHider,
  );
  const barriers = createBarriers({ root, deny, protectedFolders, readableFolders });
  const parse = await loadShellParser();
  const granted = new Set<string>();
  /** The modes that never ask take no answer to a question either. */
  const takesGrants = () => mode !== "plan" && mode !== "deny";
  const hasGrant = (key: string) =>
    granted.has(key) && (takesGrants() || (mode === "plan" && key.startsWith("read")));

  function mayTouch(given: string, how: "read" | "edit"): boolean {
    const path = real(given);
    const isInside =
      pathWithin(root, path) !== undefined ||
      (how === "read" && readableFolders.some((folder) => pathWithin(folder, path)));
    if (how === "edit" && mode === "plan") return false;
    const byMode = how === "read" ? mode !== "deny" : mode === "accept_edits";
    return (
      (isInside && (byMode || hasGrant(how))) ||
      hasGrant(`${how} ${path}`) ||
      allow.forPath(how, toRulePath(root, path)) !== undefined
    );
  }

  const mayWrite = (path: string) => mayTouch(path, "edit");
  /** The words of each command without shell syntax that the user has allowed for the session. */
  const grantedWords = new Set<string>();
  const isGranted = (words: readonly string[]) => takesGrants() && grantedWords.has(JSON.stringify(words));
  const commands = { root, home, allow, deny, barriers, parse, mayWrite, isGranted };

  function listSearchedFiles({ reads, isRecursive }: Access): ShownFiles | undefined {
    return isRecursive && reads !== undefined && deny.hasReads ? walkFiles([real(reads)]) : undefined;
  }

  function findDenial(access: Access, probe: Probe): string | undefined {
    const { tool, reads, writes, command } = access;
    const rule = deny.forTool(tool) ?? barriers.findRuleAmong(listSearchedFiles(access)?.files ?? []);
    if (rule) return `The rule ${rule} denies it.`;
    if (command !== undefined) return findCommandDenial(command, { ...commands, mode, probe });
    return (
      (reads !== undefined && barriers.find(reads, "read")) ||
      (writes !== undefined && barriers.find(writes, "edit")) ||
      undefined
    );
  }

  function judgeUndenied(access: Access, probe: Probe): Ruling {
    const { tool, reads, writes, command, isOpaque } = access;
    if (mode === "bypass") return ALLOW;
    if (isOpaque) return { decision: "ask", reason: "It has arguments that can't be judged." };
    if (listSearchedFiles(access)?.unknown) return { decision: "ask", reason: "It may show a denied file." };
    if (command !== undefined)
      return hasGrant(`bash ${command}`) ? ALLOW : judgeCommand(command, { ...commands, mode, probe });
    if (writes !== undefined) return mayTouch(writes, "edit") ? ALLOW : ASK;
    if (reads !== undefined)
      return mayTouch(reads, "read") || (allow.forTool(tool) && pathWithin(root, real(reads))) ? ALLOW : ASK;
    return allow.forTool(tool) || hasGrant(`tool ${tool}`) ? ALLOW : ASK;
  }

  /** Some modes never ask. */
  function applyMode(access: Access, ruling: Ruling): Ruling {
    if (ruling.decision === "allow") return ruling;
    if (mode === "deny") return { decision: "deny", reason: "No rule allows it." };
    const mayChange = access.reads === undefined || access.isOpaque;
    return mode === "plan" && mayChange
      ? { decision: "deny", reason: `The mode is read-only. ${ruling.reason ?? ""}`.trim() }
      : ruling;
  }

  async function examine(access: Access, run: RunProbe): Promise<Ruling> {
    const { probe, runMissed } = createProbes(run);
    while (true) {
      const reason = findDenial(access, probe);
      if (reason) return { decision: "deny", reason };
      const ruling = judgeUndenied(access, probe);
      if (!(await runMissed())) return applyMode(access, ruling);
    }
  }

  function grantCommand(command: string): void {
    granted.add(`bash ${command}`);
    const { isPlain, commands: parts, reads, writes } = parse(command);
    if (isPlain && parts.length === 1 && reads.length + writes.length === 0)
      grantedWords.add(JSON.stringify(parts[0]));
  }

  const hides = (path: string) => barriers.find(path, "read") !== undefined;

  return {
    get mode() {
      return mode;
    },
    set mode(next) {
      mode = next;
    },
    hides,
    denies: (path) => barriers.findRuleAmong([path]) !== undefined,

    judge(access) {
      const probe = () => undefined;
      const reason = findDenial(access, probe);
      return reason ? { decision: "deny", reason } : applyMode(access, judgeUndenied(access, probe));
    },

    examine,

    async findDenial(access, run) {
      const { probe, runMissed } = createProbes(run);
      let reason = findDenial(access, probe);
      while (!reason && (await runMissed())) reason = findDenial(access, probe);
      return reason;
    },

    classify(command) {
      const script = parse(command);
      if (isMeantToChangeFiles(script)) return "changes_files";
      const isReader = (words: readonly string[]) =>
        words[0] === "cd" || parseInvocation(words) !== undefined;
      const onlyReads = script.isPlain && script.writes.length === 0 && script.commands.every(isReader);
      return onlyReads ? "read_only" : "unknown";
    },

    withholdHiddenText: (output, command) =>
      withholdHiddenText(output, { folders: listSteps(parse(command), [root]).folders, hides }),

    grant({ tool, reads, writes, command }) {
      const [how, path] = writes === undefined ? ["read", reads] : ["edit", writes];
      if (command !== undefined) grantCommand(command);
      else if (path === undefined) granted.add(`tool ${tool}`);
      else granted.add(pathWithin(root, real(path)) ? how : `${how} ${real(path)}`);
    },
  };
}
