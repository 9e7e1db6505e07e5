import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Environment, HostName, SetupOptions } from "../contract.js";
import { getHomeFolder } from "../protocol/loaded-by-host.js";
import { formatHookCommand, listHookWords } from "./hook-command.js";

export const SERVER_NAME = "gromit";

/** The entry that most hosts take. */
export interface ServerEntry {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

interface Layout {
  hooksFile(env: Environment): string;
  serverFile(env: Environment): string;
  /** The key that its servers are under. Defaults to `mcpServers`. */
  readonly serversKey?: string;
  /** Its own form of the server's entry. */
  server?(entry: ServerEntry): object;
  /** Each event that we need, with its matcher. */
  readonly events: Readonly<Record<string, string>>;
  readonly promptEvent: string;
  /** An item of an event's list. */
  entry(command: string, matcher: { matcher?: string }): object;
  /** What a new hooks file must have besides. */
  readonly preamble?: object;
  readonly steps: readonly string[];
}

const SECONDS = 10;
/** Those of our own tools whose answers a conversation may have in part. */
const OWN_TOOLS = "(brief|guide|rules)";

const grouped =
  (timeout: number): Layout["entry"] =>
  (command, matcher) => ({ ...matcher, hooks: [{ type: "command", command, timeout }] });
const codexHome = (env: Environment) => env.CODEX_HOME || join(getHomeFolder(env), ".codex");
const copilotHome = (env: Environment) => env.COPILOT_HOME || join(getHomeFolder(env), ".copilot");
const opencodeHome = (env: Environment) =>
  join(env.XDG_CONFIG_HOME || join(getHomeFolder(env), ".config"), "opencode");
const geminiSettings = (env: Environment) =>
  join(env.GEMINI_CLI_HOME || getHomeFolder(env), ".gemini/settings.json");

export const LAYOUTS: Readonly<Record<HostName, Layout>> = {
  claude: {
    hooksFile: (env) => join(env.CLAUDE_CONFIG_DIR || join(getHomeFolder(env), ".claude"), "settings.json"),
    serverFile: (env) => join(env.CLAUDE_CONFIG_DIR || getHomeFolder(env), ".claude.json"),
    events: {
      SessionStart: "",
      SubagentStart: "",
      PreToolUse: `^mcp__gromit__${OWN_TOOLS}$`,
      PostToolUse: `^(Read|Edit|Write|NotebookEdit|Bash|PowerShell|mcp__gromit__${OWN_TOOLS})$`,
      PostToolUseFailure: "Bash|PowerShell",
      PostCompact: "",
      Stop: "",
    },
    promptEvent: "UserPromptSubmit",
    entry: grouped(SECONDS),
    steps: ["Restart Claude Code."],
  },
  codex: {
    hooksFile: (env) => join(codexHome(env), "hooks.json"),
    serverFile: (env) => join(codexHome(env), "config.toml"),
    events: {
      SessionStart: "",
      SubagentStart: "",
      PreToolUse: `^mcp__gromit__${OWN_TOOLS}$`,
      PostToolUse: `^(Bash|apply_patch|mcp__gromit__${OWN_TOOLS})$`,
      PostCompact: "",
      Stop: "",
    },
    promptEvent: "UserPromptSubmit",
    entry: grouped(SECONDS),
    steps: [
      "Restart Codex, and trust the new hooks in /hooks. It skips them until you do, and again after any change.",
    ],
  },
  gemini: {
    hooksFile: geminiSettings,
    serverFile: geminiSettings,
    events: {
      SessionStart: "",
      BeforeTool: `^(invoke_agent|mcp_gromit_${OWN_TOOLS})$`,
      AfterTool: `^(read_file|read_many_files|write_file|replace|run_shell_command|invoke_agent|mcp_gromit_${OWN_TOOLS})$`,
      PreCompress: "manual",
      AfterAgent: "",
    },
    promptEvent: "BeforeAgent",
    entry: grouped(SECONDS * 1000),
    steps: ["Restart Gemini CLI."],
  },
  cursor: {
    hooksFile: (env) => join(getHomeFolder(env), ".cursor/hooks.json"),
    serverFile: (env) => join(getHomeFolder(env), ".cursor/mcp.json"),
    server: (entry) => ({
      type: "stdio",
      ...entry,
      // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor expands it, to say which project is open.
      args: entry.args.toSpliced(-1, 0, "-C", "${workspaceFolder}"),
    }),
    events: { sessionStart: "", postToolUse: "Read|Write|Shell", preCompact: "", stop: "" },
    promptEvent: "beforeSubmitPrompt",
    entry: (command, matcher) => ({ command, ...matcher, timeout: SECONDS }),
    preamble: { version: 1 },
    steps: ["Restart Cursor, and check that the server is switched on in its MCP settings."],
  },
  opencode: {
    hooksFile: (env) => join(opencodeHome(env), "plugins/gromit.js"),
    serverFile(env) {
      const withComments = join(opencodeHome(env), "opencode.jsonc");
      return existsSync(withComments) ? withComments : join(opencodeHome(env), "opencode.json");
    },
    serversKey: "mcp",
    server: ({ command, args, env }) => ({
      type: "local",
      command: [command, ...args],
      ...(env && { environment: env }),
    }),
    // The plugin chooses its own events.
    events: {},
    promptEvent: "",
    entry: () => ({}),
    steps: ["Restart OpenCode."],
  },
  copilot: {
    hooksFile: (env) => join(copilotHome(env), "hooks/gromit.json"),
    serverFile: (env) => join(copilotHome(env), "mcp-config.json"),
    server: (entry) => ({ type: "local", ...entry, tools: ["*"] }),
    // Under these names it sends the payloads that VS Code does.
    events: {
      SessionStart: "",
      PreToolUse: `gromit-${OWN_TOOLS}`,
      PostToolUse: "",
      PreCompact: "",
      Stop: "",
    },
    promptEvent: "UserPromptSubmit",
    entry: (command, matcher) => ({ type: "command", command, ...matcher, timeout: SECONDS }),
    preamble: { version: 1 },
    steps: ["Restart Copilot. VS Code runs these hooks too, and takes the server from `gromit setup mcp`."],
  },
};

/** What any MCP host needs in order to start the server. */
export function createServerEntry({ command: [command = "", ...args], env }: SetupOptions): ServerEntry {
  // An editor that is started from a menu doesn't have the shell's variables.
  const { GROMIT_HOME } = env;
  return { command, args: [...args, "mcp"], ...(GROMIT_HOME && { env: { GROMIT_HOME } }) };
}

export function createEntries(host: HostName, options: SetupOptions) {
  const { events, promptEvent, entry, server = (usual) => usual } = LAYOUTS[host];
  const hookWords = listHookWords(host, options);
  const hookCommand = formatHookCommand(hookWords, options.platform);
  const wanted = Object.entries({ ...events, ...(options.brief && { [promptEvent]: "" }) });
  return {
    hookWords,
    hookCommand,
    hooks: Object.fromEntries(
      wanted.map(([event, matcher]) => [event, [entry(hookCommand, matcher ? { matcher } : {})]]),
    ),
    server: server(createServerEntry(options)),
  };
}
