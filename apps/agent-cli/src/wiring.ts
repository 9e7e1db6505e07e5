import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { connectServers, loadSkills } from "@gromit/agent/extensions";
import {
  type AgentOptions,
  type McpServerSetting,
  openAgent,
  type PermissionMode,
} from "@gromit/agent/internal";
import { type AgentSettings, parseMcpConfig } from "@gromit/agent/settings";
import { renderPacket } from "@gromit/memory";
import { openRules } from "@gromit/memory/rules";
import { withoutKeys } from "@gromit/models/internal";
import { lendScratchCopies } from "@gromit/plan-host/scratch";
import { runProcess, startProcess } from "@gromit/process/internal";
import { redactSecrets } from "@gromit/repo/internal";
import { trackTempFolder } from "@gromit/terminal";
import { loadHiderLookup } from "./hidden-files.js";
import { type ModelFlags, openModels } from "./models.js";
import type { Project } from "./project.js";

const CLAUDE_SKILLS = ["skills", "commands"];

export interface Flags extends ModelFlags {
  readonly permission?: PermissionMode;
  readonly allow?: readonly string[];
  readonly maxTurns?: number;
  readonly mcpConfig?: string;
  /** Those that an editor names. */
  readonly mcpServers?: readonly McpServerSetting[];
  readonly incognito?: boolean;
}

export type Wired = Awaited<ReturnType<typeof wire>>;

/** All that outlasts one conversation: the models, the servers and the stores. */
export async function wire(project: Project, settings: AgentSettings, flags: Flags) {
  const { memory, artifacts, folder, workspace, plugins, warn } = project;
  const { env } = process;
  const { root } = memory;
  const { router, ...modelChoice } = await openModels(project, settings, flags);
  const installed = await plugins.list();

  const projectSkills = [".gromit/skills", ...CLAUDE_SKILLS.map((name) => `.claude/${name}`)].map((name) =>
    join(root, name),
  );
  const claudeFolder = env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude");
  const skills = await loadSkills(
    [
      ...projectSkills,
      join(folder, "skills"),
      ...CLAUDE_SKILLS.map((name) => join(claudeFolder, name)),
      ...installed.flatMap((plugin) => plugin.skills),
    ],
    {
      warn,
      // A repository's link mustn't turn one of the user's files into a prompt.
      mayRead: (path) =>
        !projectSkills.some((place) => path.startsWith(place)) || realpathSync(path).startsWith(root + sep),
    },
  );
  const servers = await connectServers(
    [
      ...installed.flatMap((plugin) => plugin.mcp_servers),
      ...settings.mcp_servers,
      ...(flags.mcpConfig ? parseMcpConfig(flags.mcpConfig) : []),
      ...(flags.mcpServers ?? []),
    ],
    { start: startProcess, cwd: root, env, redact: redactSecrets, warn },
  );
  const commandEnv = withoutKeys(env, settings.provider);
  const { mode, allow = [], deny } = settings.permission;

  const options = {
    memory,
    renderPacket,
    rules: openRules({ env, onWarning: warn }),
    router,
    run: runProcess,
    env: commandEnv,
    withScratchCopy: lendScratchCopies(root, { run: runProcess, env: commandEnv, trackTempFolder }),
    redact: redactSecrets,
    permission: {
      mode: flags.permission ?? mode ?? "default",
      allow: [...allow, ...(flags.allow ?? [])],
      deny,
    },
    protectedPaths: [folder, workspace.path],
    findHider: await loadHiderLookup(memory),
    sandbox: settings.sandbox,
    sessions: project.openSessions(settings.session.max_keep),
    incognito: flags.incognito,
    tools: servers.tools,
    hooks: [...settings.hooks, ...installed.flatMap((plugin) => plugin.hooks)],
    skills,
    maxTurns: flags.maxTurns ?? settings.agent.max_turns,
    retryForMs: settings.agent.retry_for,
  } satisfies AgentOptions;
  return {
    ...options,
    artifacts,
    models: modelChoice,
    open: (more: Partial<AgentOptions>) => openAgent({ ...options, ...more }),
    close: servers.close,
  };
}
