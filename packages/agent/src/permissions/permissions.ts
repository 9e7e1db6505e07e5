import { resolve, sep } from "node:path";
import { pathWithin } from "@gromit/text";
import type { Access, PermissionSettings, Permissions, Ruling } from "../contract.js";
import { denialOf, judgeCommand } from "./judge-command.js";
import { loadShellParser } from "./parse-shell.js";
import { protectionOf } from "./protected.js";
import { realPathOf } from "./real-path.js";
import { readRules } from "./rules.js";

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
}

export async function openPermissions(options: PermissionOptions): Promise<Permissions> {
  const { root, home = "/", mode = "default" } = options;
  const real = (path: string) => realPathOf(root, path);
  const [folders, readable] = [
    (options.protectedPaths ?? []).map(real),
    (options.readablePaths ?? []).map(real),
  ];
  const allow = readRules(options.allow ?? [], { root, home: real(home), denies: false });
  const deny = readRules(options.deny ?? [], { root, home: real(home), denies: true });
  const granted = new Set<string>();
  const nameOf = (path: string) => pathWithin(root, path) ?? path.replaceAll(sep, "/");

  /** By its real path and by the one that is written, so that a link helps in neither direction. */
  function barrierTo(given: string, how: "read" | "edit"): string | undefined {
    for (const path of [real(given), resolve(root, given)]) {
      const skill = how === "read" && readable.find((folder) => pathWithin(folder, path));
      const what = protectionOf(path, skill ? { root: skill, folders: [] } : { root, folders });
      if (what) return `${nameOf(path)} is protected: it is ${what}.`;
      // An edit shows the file, too.
      const rule =
        deny.forPath(how, nameOf(path)) ?? (how === "edit" ? deny.forPath("read", nameOf(path)) : undefined);
      if (rule) return `The rule ${rule} denies it.`;
    }
    return undefined;
  }

  function mayTouch(given: string, how: "read" | "edit"): boolean {
    const path = real(given);
    const isInside =
      pathWithin(root, path) !== undefined ||
      (how === "read" && readable.some((folder) => pathWithin(folder, path)));
    if (how === "edit" && mode === "plan") return false;
    const byMode = how === "read" ? mode !== "default" && mode !== "deny" : mode === "accept_edits";
    return (
      (isInside && (byMode || granted.has(how))) ||
      granted.has(`${how} ${path}`) ||
      allow.forPath(how, nameOf(path)) !== undefined
    );
  }

  const commands = {
    root,
    home,
    mode,
    allow,
    deny,
    barrierTo,
    parse: await loadShellParser(),
    mayWrite: (path: string) => mayTouch(path, "edit"),
  };

  function denial({ tool, reads, writes, command }: Access): string | undefined {
    const rule = deny.forTool(tool);
    if (rule) return `The rule ${rule} denies it.`;
    if (command !== undefined) return denialOf(command, commands);
    return (
      (reads !== undefined && barrierTo(reads, "read")) ||
      (writes !== undefined && barrierTo(writes, "edit")) ||
      undefined
    );
  }

  function rulingOn(access: Access): Ruling {
    const { tool, reads, writes, command, isOpaque } = access;
    if (isOpaque) return { decision: "ask", reason: "It has arguments that can't be judged." };
    if (command !== undefined)
      return granted.has(`bash ${command}`) ? ALLOW : judgeCommand(command, commands);
    if (writes !== undefined) return mayTouch(writes, "edit") ? ALLOW : ASK;
    if (reads !== undefined)
      return mayTouch(reads, "read") || (allow.forTool(tool) && pathWithin(root, real(reads))) ? ALLOW : ASK;
    return allow.forTool(tool) || granted.has(`tool ${tool}`) ? ALLOW : ASK;
  }

  return {
    mode,
    hides: (path) => barrierTo(path, "read") !== undefined,

    judge(access) {
      const reason = denial(access);
      if (reason) return { decision: "deny", reason };
      const ruling = mode === "bypass" ? ALLOW : rulingOn(access);
      if (ruling.decision === "allow") return ruling;
      if (mode === "deny") return { decision: "deny", reason: "No rule allows it." };
      const mayChange = access.reads === undefined || access.isOpaque;
      return mode === "plan" && mayChange
        ? { decision: "deny", reason: `The mode is read-only. ${ruling.reason ?? ""}`.trim() }
        : ruling;
    },

    grant({ tool, reads, writes, command }) {
      const [how, path] = writes === undefined ? ["read", reads] : ["edit", writes];
      if (command !== undefined) granted.add(`bash ${command}`);
      else if (path === undefined) granted.add(`tool ${tool}`);
      else granted.add(pathWithin(root, real(path)) ? how : `${how} ${real(path)}`);
    },
  };
}
