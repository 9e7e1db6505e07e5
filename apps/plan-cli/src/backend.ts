import { GromitError } from "@gromit/errors";
import * as host from "@gromit/plan-host";
import { findSibling } from "@gromit/terminal";
import { loadProviderSettings } from "@gromit/workspace/internal";
import { type PlanSettings, workspace } from "./settings.js";

type AgentHost = host.Machine & { root: string };

export interface BackendFlags {
  readonly provider?: string;
  /** False for --no-model. */
  readonly model?: string | false;
  readonly tools?: boolean;
}

export const AGENTS: Readonly<
  Record<string, (place: AgentHost, settings: PlanSettings) => host.AgentCommand>
> = {
  opencode: (place, { command }) => host.createOpenCodeAgent(place, command),
  "gromit-agent": (place, { command }) => host.createGromitAgent(place, command ?? findSibling("agent")),
  command(place, { command, resume_command }) {
    if (command) return host.createTemplateAgent(place, { start: command, resume: resume_command });
    throw new GromitError("MODEL_NOT_CONFIGURED", 'The backend "command" has no command.', {
      remedy: "Run `gromit-plan setup`.",
    });
  },
};

/** Flags beat the environment, which beats `[plan]`, which beats `[provider]`. */
export async function openBackend(
  flags: BackendFlags,
  given: {
    place: AgentHost;
    settings: PlanSettings;
    conversations: host.Conversations;
    tools?: readonly string[];
  },
): Promise<(host.Backend & { readonly name: string }) | undefined> {
  if (flags.model === false) return undefined;
  const { env } = process;
  const providers = await loadProviderSettings(workspace());
  const saved = (given.settings.backend ?? providers.default)?.toLowerCase();
  const name = (flags.provider || env.GROMIT_PROVIDER)?.toLowerCase() || saved;
  if (!name) return undefined;

  // What was chosen for one backend means nothing to another.
  const settings = name === saved ? given.settings : {};
  const one = flags.model || env.GROMIT_MODEL;
  const models = one
    ? { default: one }
    : { default: settings.model, draft: settings.draft_model, challenge: settings.challenge_model };
  const agent = Object.hasOwn(AGENTS, name) ? AGENTS[name]?.(given.place, settings) : undefined;
  if (agent)
    return {
      name,
      ...host.createAgentBackend({ ...given, agent, models, tools: flags.tools ? given.tools : undefined }),
    };

  const modelFor = async (role: host.Role) =>
    (await import("@gromit/models")).openModel({
      provider: name,
      model: models[role] ?? models.default,
      settings: providers,
      env,
    });
  return { name, ...host.createModelBackend({ modelFor }) };
}
