import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { RuleFile } from "@gromit/conventions/contract";
import { decodeText, pathWithin } from "@gromit/text/internal";
import type { Environment, HostName } from "../contract.js";
import { asFields, asTexts } from "./fields.js";
import type { HookEvent } from "./read-event.js";
import type { Touch } from "./touched-files.js";

/** A rule file, and where the folder that it is for lies from the one that the host was started in. */
interface Placed extends Pick<RuleFile, "path" | "source" | "local"> {
  readonly root: string;
  readonly owner: string;
  readonly isAtOrAbove: boolean;
  readonly isAtOrBelow: boolean;
  /** Its header limits it to some files. */
  readonly isScoped: boolean;
}

const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
/** The built-in plugin that reads `AGENTS.md`, by its present name and by its first. */
const CLAUDE_PLUGINS = ["cc-plugin-agents-md@builtin", "agents-md@builtin"];
/** These sub-agents start without the project's instructions. */
const BARE_AGENTS = ["Explore", "Plan"];
const CODEX_FILES = ["AGENTS.override.md", "AGENTS.md"];
const CODEX_BYTES = 32 * 1024;
/** It takes the first of these that a folder has. */
const OPENCODE_FILES = ["AGENTS.md", "CLAUDE.md", "CONTEXT.md"];
const COPILOT_SOURCES = [
  ...["AGENTS.md", "CLAUDE.md", "GEMINI.md"],
  ...[".github/copilot-instructions.md", ".github/instructions", ".claude/rules"],
];

/** When a host reads a rule file by itself: as it starts, or on these ways of touching a file that the rule is for. */
type Loading = "at-start" | readonly Touch["via"][];

const NEVER: Loading = [];
const ON_READ: Loading = ["read"];
const ON_FILE_TOOLS: Loading = ["read", "edit"];
const ON_PLAIN_READS_TOO: Loading = ["read", "edit", "plain-shell"];

/** For a file that a host reads at the start if it lies above the launch folder, and later if it lies below. */
function byPlace({ isAtOrAbove, isAtOrBelow, isScoped }: Placed, later: Loading): Loading {
  if (isAtOrAbove && !isScoped) return "at-start";
  return isAtOrAbove || isAtOrBelow ? later : NEVER;
}

const LOADS: Readonly<Record<HostName, (file: Placed, event: HookEvent, env: Environment) => Loading>> = {
  claude(file, { agentType = "", launched: [launch = ""] }, env) {
    if (file.source === ".claude/rules") {
      if (!file.path.endsWith(".md")) return NEVER;
      return byPlace(file.local ? file : { ...file, isAtOrAbove: true }, ON_PLAIN_READS_TOO);
    }
    const choice = claudeChoice(env);
    if (!file.local || choice === "managed-only" || (file.isAtOrAbove && BARE_AGENTS.includes(agentType)))
      return NEVER;
    if (CLAUDE_FILES.includes(file.source)) return byPlace(file, ON_PLAIN_READS_TOO);
    if ((file.source !== "AGENTS.md" && file.source !== ".claude/AGENTS.md") || choice === "claude-md")
      return NEVER;
    const hasRival = () =>
      CLAUDE_FILES.some((name) => existsSync(join(file.owner, name))) ||
      hasClaudeFile(launch, getHomeFolder(env));
    return choice === "claude-md-and-agents-md" || !hasRival() ? byPlace(file, ON_FILE_TOOLS) : NEVER;
  },

  codex(file) {
    // It looks no higher than the root, even in a submodule.
    const isRead = !file.path.startsWith("../") && CODEX_FILES.includes(file.source) && file.isAtOrAbove;
    return isRead && codexBytes(file.owner, file.root) <= CODEX_BYTES ? "at-start" : NEVER;
  },

  gemini(file, { launched: [launch = ""] }, env) {
    const [names = ["GEMINI.md"]] = [launch, env.GEMINI_CLI_HOME || getHomeFolder(env)]
      .map((folder) =>
        asTexts(asFields(readSettings(join(folder, ".gemini/settings.json")).context).fileName),
      )
      .filter((stated) => stated.length > 0);
    return names.includes(file.source) ? byPlace(file, ON_FILE_TOOLS) : NEVER;
  },

  cursor({ source, path, local, isAtOrBelow }) {
    const isItsOwn =
      source === ".cursor/rules" ? path.endsWith(".mdc") : ["AGENTS.md", ".cursorrules"].includes(source);
    return local && isAtOrBelow && isItsOwn ? "at-start" : NEVER;
  },

  opencode(file) {
    const first = OPENCODE_FILES.find((name) => existsSync(join(file.owner, name)));
    return file.local && file.source === first ? byPlace(file, ON_READ) : NEVER;
  },

  copilot: (file) => (file.local && COPILOT_SOURCES.includes(file.source) ? byPlace(file, ON_READ) : NEVER),
};

interface Request {
  readonly root: string;
  readonly touch: Touch;
  readonly event: HookEvent;
  readonly env: Environment;
}

/**
 * Whether the host has a rule's text after this touch, without us: from the file itself, or from one that repeats
 * or imports it. `later` means that it will, as soon as the agent opens the file.
 */
export function findHostLoading(
  rule: RuleFile,
  { root, touch, event, env }: Request,
): "now" | "later" | "never" {
  const known = event.launched
    .filter((folder) => existsSync(folder))
    .map((folder) => realpathSync.native(folder));
  const launched = known.length > 0 ? known : [root];

  const loadings = [rule, ...(rule.copies ?? [])].map((file) => {
    const at = `/${file.path}/`.toLowerCase().lastIndexOf(`/${file.source.toLowerCase()}/`);
    const owner = join(root, file.path.slice(0, Math.max(0, at)));
    // Where letter case counts, a host doesn't find `agents.md`.
    if (file.local && !existsSync(join(owner, file.source))) return NEVER;
    const isAtOrAbove = launched.some((folder) => pathWithin(owner, folder));
    const isAtOrBelow = launched.some((folder) => pathWithin(folder, owner));
    const placed = { ...file, root, owner, isAtOrAbove, isAtOrBelow, isScoped: rule.activation === "glob" };
    return LOADS[event.host](placed, event, env);
  });
  if (loadings.includes("at-start")) return "now";
  // No host loads a rule for a file outside the folder that it was started in.
  if (!launched.some((folder) => pathWithin(folder, touch.path))) return "never";
  if (loadings.some((ways) => ways.includes(touch.via))) return "now";
  return loadings.some((ways) => ways.length > 0) ? "later" : "never";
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
