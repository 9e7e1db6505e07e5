import type { ProviderSettings } from "@gromit/models/contract";
import type { PermissionMode } from "../contract.js";
import { type Layer, PERMISSION_MODES } from "./schema.js";

export interface AgentSettings extends Layer {
  readonly provider: ProviderSettings;
}

/** The modes that allow no more than each does. */
const WITHIN: Readonly<Record<PermissionMode, readonly PermissionMode[]>> = {
  deny: [],
  plan: ["deny"],
  default: ["deny", "plan", "auto"],
  auto: ["deny", "plan", "default"],
  accept_edits: ["deny", "plan", "default", "auto"],
  bypass: PERMISSION_MODES,
};

export function keepTighterSettings(
  { permission: { mode, deny }, sandbox, agent }: AgentSettings,
  user: AgentSettings,
): AgentSettings {
  const own = user.permission.mode ?? "default";
  return {
    agent: (agent.max_turns ?? 0) <= (user.agent.max_turns ?? 50) ? { max_turns: agent.max_turns } : {},
    permission: { deny, mode: mode === own || (mode && WITHIN[own].includes(mode)) ? mode : undefined },
    sandbox: sandbox?.enabled ? { enabled: true } : undefined,
    session: {},
    router: {},
    mcp_servers: [],
    hooks: [],
    provider: {},
  };
}

/** `plan` allows reading that `deny` doesn't. A project that can't have it still keeps out all changes. */
export function readOnlyRulesOf(project: AgentSettings, granted: AgentSettings): string[] {
  return project.permission.mode === "plan" && granted.permission.mode !== "plan" ? ["edit", "bash"] : [];
}

export function describeSettings(settings: AgentSettings): string[] {
  return Object.entries(settings).flatMap(([table, values]) =>
    Object.entries(values ?? {})
      .filter(([, value]) => value !== undefined && typeof value !== "function")
      .map(
        ([key, value]) => `${Array.isArray(values) ? table : `${table}.${key}`} = ${JSON.stringify(value)}`,
      ),
  );
}

export function mergeLayers(user: AgentSettings, project: AgentSettings): AgentSettings {
  const over = <T extends object>(lower: T | undefined, upper: T | undefined) =>
    ({
      ...lower,
      ...Object.fromEntries(Object.entries(upper ?? {}).filter(([, value]) => value !== undefined)),
    }) as T;
  const both = (list: "allow" | "deny") => [
    ...(user.permission[list] ?? []),
    ...(project.permission[list] ?? []),
  ];
  const tables = (key: "api_keys" | "endpoints" | "context_sizes") => [
    key,
    over(user.provider[key], project.provider[key]),
  ];
  const isProjects = ([table = "", key]: readonly string[]) => {
    const value = Object(project.provider)[table];
    return (key === undefined ? value : value?.[key]) !== undefined;
  };
  return {
    agent: over(user.agent, project.agent),
    permission: {
      mode: project.permission.mode ?? user.permission.mode,
      allow: both("allow"),
      deny: both("deny"),
    },
    sandbox: over(user.sandbox, project.sandbox),
    session: over(user.session, project.session),
    router: over(user.router, project.router),
    mcp_servers: [
      ...user.mcp_servers.filter(({ name }) => !project.mcp_servers.some((each) => each.name === name)),
      ...project.mcp_servers,
    ],
    hooks: [...user.hooks, ...project.hooks],
    provider: {
      // The user's model means nothing to another provider.
      ...over({ ...user.provider, ...(project.provider.default && { model: undefined }) }, project.provider),
      ...Object.fromEntries((["api_keys", "endpoints", "context_sizes"] as const).map(tables)),
      locate: (...key) => (isProjects(key) ? project : user).provider.locate?.(...key) ?? key.join("."),
    },
  };
}
