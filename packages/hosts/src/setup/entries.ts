import { join } from "node:path";
import { shellQuote } from "@gromit/text";
import type { Environment, HostName, SetupOptions } from "../contract.js";
import { getHomeFolder } from "../protocol/loaded-by-host.js";

export const SERVER_NAME = "gromit";

interface Layout {
  hooksFile(env: Environment): string;
  serverFile(env: Environment): string;
  /** Each event that we need, with its matcher. */
  readonly events: Readonly<Record<string, string>>;
  readonly promptEvent: string;
  /** An item of an event's list. */
  entry(command: string, matcher: { matcher?: string }): object;
  /** What a new hooks file must have besides. */
  readonly preamble?: object;
  /** Before `mcp`, to tell the server which project is open. */
  readonly serverArgs?: readonly string[];
  readonly steps: readonly string[];
}

const SECONDS = 10;
const grouped =
  (timeout: number): Layout["entry"] =>
  (command, matcher) => ({ ...matcher, hooks: [{ type: "command", command, timeout }] });
const codexHome = (env: Environment) => env.CODEX_HOME || join(getHomeFolder(env), ".codex");
const geminiSettings = (env: Environment) =>
  join(env.GEMINI_CLI_HOME || getHomeFolder(env), ".gemini/settings.json");

export const LAYOUTS: Readonly<Record<HostName, Layout>> = {
  claude: {
    hooksFile: (env) => join(env.CLAUDE_CONFIG_DIR || join(getHomeFolder(env), ".claude"), "settings.json"),
    serverFile: (env) => join(env.CLAUDE_CONFIG_DIR || getHomeFolder(env), ".claude.json"),
    events: {
      SessionStart: "",
      SubagentStart: "",
      PostToolUse: "Read|Edit|Write|NotebookEdit|Bash|PowerShell",
      PostCompact: "",
    },
    promptEvent: "UserPromptSubmit",
    entry: grouped(SECONDS),
    steps: ["Restart Claude Code."],
  },
  codex: {
    hooksFile: (env) => join(codexHome(env), "hooks.json"),
    serverFile: (env) => join(codexHome(env), "config.toml"),
    events: { SessionStart: "", SubagentStart: "", PostToolUse: "Bash|apply_patch", PostCompact: "" },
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
      AfterTool: "^(read_file|read_many_files|write_file|replace|run_shell_command)$",
      PreCompress: "manual",
    },
    promptEvent: "BeforeAgent",
    entry: grouped(SECONDS * 1000),
    steps: ["Restart Gemini CLI."],
  },
  cursor: {
    hooksFile: (env) => join(getHomeFolder(env), ".cursor/hooks.json"),
    serverFile: (env) => join(getHomeFolder(env), ".cursor/mcp.json"),
    events: { sessionStart: "", postToolUse: "Read|Write|Shell", preCompact: "" },
    promptEvent: "beforeSubmitPrompt",
    entry: (command, matcher) => ({ command, ...matcher, timeout: SECONDS }),
    preamble: { version: 1 },
    // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor expands it.
    serverArgs: ["-C", "${workspaceFolder}"],
    steps: ["Restart Cursor, and check that the server is switched on in its MCP settings."],
  },
};

export function createEntries(host: HostName, { command, env, brief }: SetupOptions) {
  const { events, promptEvent, entry, serverArgs = [] } = LAYOUTS[host];
  // An editor that is started from a menu doesn't have the shell's variables.
  const { GROMIT_HOME } = env;
  const words = [...command, "hook", host, ...(brief ? ["--brief"] : [])].map(shellQuote);
  const hookCommand = [...(GROMIT_HOME ? [`GROMIT_HOME=${shellQuote(GROMIT_HOME)}`] : []), ...words].join(
    " ",
  );
  const wanted = Object.entries({ ...events, ...(brief && { [promptEvent]: "" }) });
  const [program = "", ...args] = command;
  return {
    hookCommand,
    hooks: Object.fromEntries(
      wanted.map(([event, matcher]) => [event, [entry(hookCommand, matcher ? { matcher } : {})]]),
    ),
    server: {
      ...(host === "cursor" && { type: "stdio" }),
      command: program,
      args: [...args, ...serverArgs, "mcp"],
      ...(GROMIT_HOME && { env: { GROMIT_HOME } }),
    },
  };
}

/** Whether a hook runs Gromit, wherever that was installed at the time. */
export function isOurCommand(command: unknown): boolean {
  return (
    typeof command === "string" &&
    /(?:gromit(?:-next)?|dist[\\/]bin\.js)["']? hook (?:claude|codex|gemini|cursor)(?: --brief)?$/.test(
      command,
    )
  );
}
