// How each agent is pointed at a mock, started, and made to call its tools.
import { join } from "node:path";
import { HOSTS_FOLDER } from "./install.mjs";

export interface Place {
  readonly home: string;
  readonly root: string;
  /** Of the mock. */
  readonly url: string;
}

export interface Call {
  readonly name: string;
  readonly input: object;
  /** Codex groups the tools that it doesn't list at first. */
  readonly namespace?: string;
}

export interface Driver {
  /** By their paths from the home folder. */
  settings(place: Place): Record<string, string>;
  env(place: Place): Record<string, string>;
  command(prompt: string, options: { isResumed: boolean }): string[];
  read(path: string): Call;
  write(path: string, text: string): Call;
  shell(command: string, workdir?: string): Call;
  /** Has a sub-agent work on a prompt. */
  delegate(prompt: string): Call;
  mcp(tool: string, input: object): Call;
}

const inModules = (path: string) => join(HOSTS_FOLDER, "node_modules", path);
const PLATFORM = `${process.platform}-${process.arch}`;
const NODE = join(HOSTS_FOLDER, "node/bin/node");
const KEY = "made-up";
const inFolder = (command: string, workdir?: string) => (workdir ? `cd ${workdir} && ${command}` : command);

const claude: Driver = {
  settings: () => ({}),
  env: ({ url }) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_AUTOUPDATER: "1",
  }),
  command: (prompt, { isResumed }) => [
    inModules(`@anthropic-ai/claude-code-${PLATFORM}/claude`),
    ...["-p", prompt, "--permission-mode", "acceptEdits", ...(isResumed ? ["--continue"] : [])],
    ...["--allowedTools", "Read,Edit,Write,Bash,Agent,mcp__gromit"],
  ],
  read: (file_path) => ({ name: "Read", input: { file_path } }),
  write: (file_path, content) => ({ name: "Write", input: { file_path, content } }),
  shell: (command, workdir) => ({ name: "Bash", input: { command: inFolder(command, workdir) } }),
  delegate: (prompt) => ({
    name: "Agent",
    input: { description: "Look", prompt, subagent_type: "general-purpose", run_in_background: false },
  }),
  mcp: (tool, input) => ({ name: `mcp__gromit__${tool}`, input }),
};

const codex: Driver = {
  settings: ({ url }) => ({
    ".codex/config.toml": `model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false

[analytics]
enabled = false

[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
`,
  }),
  env: () => ({ MOCK_KEY: KEY }),
  // The tests have no network anyway, and one sandbox can't always start inside another.
  command: (prompt, { isResumed }) => [
    ...[NODE, inModules("@openai/codex/bin/codex.js"), "exec", "--sandbox", "danger-full-access"],
    ...(isResumed ? ["resume", "--last", prompt] : [prompt]),
  ],
  read: (path) => codex.shell(`cat ${path}`),
  write: (path, text) => codex.shell(`cat > ${path} <<'END'\n${text}END`),
  shell: (cmd, workdir) => ({ name: "exec_command", input: { cmd, workdir } }),
  delegate: (message) => ({ namespace: "multi_agent_v1", name: "spawn_agent", input: { message } }),
  mcp: (name, input) => ({ namespace: "mcp__gromit", name, input }),
};

const gemini: Driver = {
  settings: ({ root }) => ({
    ".gemini/settings.json": JSON.stringify({
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    }),
    ".gemini/trustedFolders.json": JSON.stringify({ [root]: "TRUST_PARENT" }),
  }),
  env: ({ url }) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_NO_RELAUNCH: "true" }),
  command: (prompt, { isResumed }) => [
    ...[NODE, inModules(".bin/gemini"), "-m", "gemini-2.5-pro", "--approval-mode", "yolo", "-p", prompt],
    ...(isResumed ? ["--resume", "latest"] : []),
  ],
  read: (file_path) => ({ name: "read_file", input: { file_path } }),
  write: (file_path, content) => ({ name: "write_file", input: { file_path, content } }),
  shell: (command, dir_path) => ({ name: "run_shell_command", input: { command, dir_path } }),
  delegate: (prompt) => ({ name: "invoke_agent", input: { agent_name: "generalist", prompt } }),
  mcp: (tool, input) => ({ name: `mcp_gromit_${tool}`, input }),
};

const OPENCODE_OFF = ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "SHARE"];

const opencode: Driver = {
  settings: ({ url }) => ({
    ".config/opencode/opencode.json": JSON.stringify({
      model: "anthropic/claude-sonnet-4-5",
      permission: "allow",
      provider: { anthropic: { options: { baseURL: `${url}/v1`, apiKey: KEY } } },
    }),
    // With any plugin it first installs its kit for plugins, unless that seems to be there.
    ".config/opencode/node_modules/.keep": "",
    ".config/opencode/package-lock.json": JSON.stringify({
      packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } },
    }),
  }),
  env: () => Object.fromEntries(OPENCODE_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, "true"])),
  command: (prompt, { isResumed }) => [
    ...[inModules(`opencode-${PLATFORM}/bin/opencode`), "run"],
    ...(isResumed ? ["--continue", prompt] : [prompt]),
  ],
  read: (filePath) => ({ name: "read", input: { filePath } }),
  write: (filePath, content) => ({ name: "write", input: { filePath, content } }),
  shell: (command, workdir) => ({ name: "bash", input: { command, workdir, description: "Run" } }),
  delegate: (prompt) => ({ name: "task", input: { description: "Look", prompt, subagent_type: "general" } }),
  mcp: (tool, input) => ({ name: `gromit_${tool}`, input }),
};

const copilot: Driver = {
  settings: () => ({}),
  env: ({ url }) => ({
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
    COPILOT_MODEL: "claude-sonnet-4.5",
    COPILOT_PROVIDER_TYPE: "anthropic",
    COPILOT_PROVIDER_BASE_URL: url,
    COPILOT_PROVIDER_API_KEY: KEY,
  }),
  command: (prompt, { isResumed }) => [
    ...[inModules(`@github/copilot-${PLATFORM}/copilot`), "-p", prompt, "--allow-all"],
    ...(isResumed ? ["--continue"] : []),
  ],
  read: (path) => ({ name: "view", input: { path } }),
  write: (path, file_text) => ({ name: "create", input: { path, file_text } }),
  shell: (command, workdir) => ({
    name: "bash",
    input: { command: inFolder(command, workdir), description: "Run" },
  }),
  delegate: (prompt) => ({
    name: "task",
    input: { name: "look", description: "Look", prompt, agent_type: "general-purpose", mode: "sync" },
  }),
  mcp: (tool, input) => ({ name: `gromit-${tool}`, input }),
};

export const DRIVERS = { claude, codex, gemini, opencode, copilot };
