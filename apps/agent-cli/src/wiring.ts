import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { connectServers, loadSkills } from "@gromit/agent/extensions";
import { type AgentOptions, findArms, openAgent, type PermissionMode } from "@gromit/agent/internal";
import { createSessionStore } from "@gromit/agent/sessions";
import { type AgentSettings, parseMcpConfig } from "@gromit/agent/settings";
import { renderPacket } from "@gromit/memory";
import { openRules } from "@gromit/memory/rules";
import * as models from "@gromit/models/internal";
import { runProcess, startProcess } from "@gromit/process/internal";
import { redactSecrets } from "@gromit/repo/internal";
import { createRouter } from "@gromit/router";
import type { Project } from "./project.js";

export interface Flags {
  readonly provider?: string;
  readonly model?: string;
  readonly local?: boolean;
  readonly permission?: PermissionMode;
  readonly allow?: readonly string[];
  readonly maxTurns?: number;
  readonly mcpConfig?: string;
  readonly incognito?: boolean;
}

export type Wired = Awaited<ReturnType<typeof wire>>;

/** All that outlasts one conversation: the models, the servers and the stores. */
export async function wire(
  { memory, artifacts, folder, workspace, plugins, quality, warn }: Project,
  settings: AgentSettings,
  flags: Flags,
) {
  const { env } = process;
  const { root } = memory;
  const arms = await findArms({
    ...flags,
    models,
    env,
    warn,
    settings: settings.provider,
    arms: settings.router.arms,
  });
  const installed = await plugins.list();

  const ownSkills = join(root, ".gromit/skills");
  const skills = await loadSkills(
    [ownSkills, join(folder, "skills"), ...installed.flatMap((plugin) => plugin.skills)],
    {
      warn,
      // A repository's link mustn't turn one of the user's files into a prompt.
      mayRead: (path) => !path.startsWith(ownSkills) || realpathSync(path).startsWith(root + sep),
    },
  );
  const servers = await connectServers(
    [
      ...installed.flatMap((plugin) => plugin.mcp_servers),
      ...settings.mcp_servers,
      ...(flags.mcpConfig ? parseMcpConfig(flags.mcpConfig) : []),
    ],
    { start: startProcess, cwd: root, env, redact: redactSecrets, warn },
  );
  const { mode, allow = [], deny } = settings.permission;

  const options = {
    memory,
    renderPacket,
    rules: openRules({ env, onWarning: warn }),
    router: createRouter({ arms, store: quality, costWeight: settings.router.cost_weight }),
    run: runProcess,
    env: models.withoutKeys(env, settings.provider),
    redact: redactSecrets,
    permission: {
      mode: flags.permission ?? mode ?? "default",
      allow: [...allow, ...(flags.allow ?? [])],
      deny,
    },
    protectedPaths: [folder, workspace.path],
    sandbox: settings.sandbox,
    sessions: createSessionStore({ cell: memory.cell, artifacts, maxKeep: settings.session.max_keep, warn }),
    incognito: flags.incognito,
    tools: servers.tools,
    hooks: [...settings.hooks, ...installed.flatMap((plugin) => plugin.hooks)],
    skills,
    maxTurns: flags.maxTurns ?? settings.agent.max_turns,
  } satisfies AgentOptions;
  return {
    ...options,
    open: (more: Partial<AgentOptions>) => openAgent({ ...options, ...more }),
    close: servers.close,
  };
}
