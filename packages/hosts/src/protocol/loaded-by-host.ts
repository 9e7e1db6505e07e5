import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { RuleFile } from "@gromit/conventions/contract";
import { decodeText, pathWithin } from "@gromit/text/internal";
import type { Environment, HostName } from "../contract.js";
import { asFields, asTexts } from "./fields.js";
import type { HookEvent } from "./read-event.js";

/** A rule file, and where the folder that it is for lies from the one that the host was started in. */
interface Placed extends Pick<RuleFile, "path" | "source" | "local"> {
  readonly root: string;
  readonly owner: string;
  readonly isAtOrAbove: boolean;
  readonly isAtOrBelow: boolean;
}

const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
/** The built-in plugin that reads `AGENTS.md`, by its present name and by its first. */
const CLAUDE_PLUGINS = ["cc-plugin-agents-md@builtin", "agents-md@builtin"];
/** These sub-agents start without the project's instructions. */
const BARE_AGENTS = ["Explore", "Plan"];
const CODEX_FILES = ["AGENTS.override.md", "AGENTS.md"];
const CODEX_BYTES = 32 * 1024;

const LOADS: Readonly<Record<HostName, (file: Placed, event: HookEvent, env: Environment) => boolean>> = {
  claude(file, { agentType = "", launched: [launch = ""] }, env) {
    if (file.source === ".claude/rules" && !file.local) return file.path.endsWith(".md");
    if (!(file.isAtOrAbove || file.isAtOrBelow) || !file.local) return false;
    if (file.source === ".claude/rules") return file.path.endsWith(".md");
    if (file.isAtOrAbove && BARE_AGENTS.includes(agentType)) return false;
    const choice = claudeChoice(env);
    if (choice === "managed-only") return false;
    if (CLAUDE_FILES.includes(file.source)) return true;
    if (file.source !== "AGENTS.md" && file.source !== ".claude/AGENTS.md") return false;
    if (choice === "claude-md-and-agents-md" || choice === "claude-md") return choice !== "claude-md";
    const hasRival = CLAUDE_FILES.some((name) => existsSync(join(file.owner, name)));
    return !hasRival && !hasClaudeFile(launch, getHomeFolder(env));
  },

  codex: (file) =>
    // It looks no higher than the root, even in a submodule.
    !file.path.startsWith("../") &&
    file.isAtOrAbove &&
    CODEX_FILES.includes(file.source) &&
    codexBytes(file.owner, file.root) <= CODEX_BYTES,

  gemini(file, { launched: [launch = ""] }, env) {
    const [names = ["GEMINI.md"]] = [launch, env.GEMINI_CLI_HOME || getHomeFolder(env)]
      .map((folder) =>
        asTexts(asFields(readSettings(join(folder, ".gemini/settings.json")).context).fileName),
      )
      .filter((stated) => stated.length > 0);
    return (file.isAtOrAbove || file.isAtOrBelow) && names.includes(file.source);
  },

  cursor: ({ source, path, local, isAtOrBelow }) =>
    local &&
    isAtOrBelow &&
    (source === ".cursor/rules" ? path.endsWith(".mdc") : ["AGENTS.md", ".cursorrules"].includes(source)),
};

/** Whether the host has a rule's text without us: from the file itself, or from one that repeats or imports it. */
export function isLoadedByHost(rule: RuleFile, root: string, event: HookEvent, env: Environment): boolean {
  const launched = event.launched
    .filter((folder) => existsSync(folder))
    .map((folder) => realpathSync.native(folder));

  return [rule, ...(rule.copies ?? [])].some((file) => {
    const at = `/${file.path}/`.toLowerCase().lastIndexOf(`/${file.source.toLowerCase()}/`);
    const owner = join(root, file.path.slice(0, Math.max(0, at)));
    // Where letter case counts, a host doesn't find `agents.md`.
    if (file.local && !existsSync(join(owner, file.source))) return false;
    const isAtOrAbove = launched.some((folder) => pathWithin(owner, folder));
    const isAtOrBelow = launched.some((folder) => pathWithin(folder, owner));
    return LOADS[event.host]({ ...file, root, owner, isAtOrAbove, isAtOrBelow }, event, env);
  });
}

export const getHomeFolder = (env: Environment) => env.HOME || env.USERPROFILE || homedir();

/** Which of the two kinds of file the user has told Claude Code to read. */
function claudeChoice(env: Environment): unknown {
  const settings = readSettings(
    join(env.CLAUDE_CONFIG_DIR || join(getHomeFolder(env), ".claude"), "settings.json"),
  );
  const options = CLAUDE_PLUGINS.map((name) =>
    asFields(asFields(asFields(settings.pluginConfigs)[name]).options),
  );
  return [...options, settings].find(({ instructionFiles }) => instructionFiles)?.instructionFiles;
}

/** The user's own `~/.claude/CLAUDE.md` is no project's. */
function hasClaudeFile(folder: string, home: string): boolean {
  const names = CLAUDE_FILES.filter((name) => folder !== home || !name.startsWith(".claude/"));
  return (
    names.some((name) => existsSync(join(folder, name))) ||
    (dirname(folder) !== folder && hasClaudeFile(dirname(folder), home))
  );
}

/** Codex reads from the root down, and stops at its limit. */
function codexBytes(folder: string, root: string): number {
  const own = CODEX_FILES.map((name) => join(folder, name)).find((file) => existsSync(file));
  return (
    (own ? statSync(own).size : 0) + (folder.length > root.length ? codexBytes(dirname(folder), root) : 0)
  );
}

function readSettings(file: string) {
  try {
    const text = statSync(file).isFile() ? (decodeText(readFileSync(file))?.text ?? "") : "";
    return asFields(
      JSON.parse(text.replace(/((?<!\\)"(?:[^"\\]|\\.)*")|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, "$1")),
    );
  } catch {
    // The host falls back on its defaults too.
    return {};
  }
}
