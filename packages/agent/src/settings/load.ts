import { join } from "node:path";
import type { ArtifactStore } from "@gromit/artifact/contract";
import { GromitError } from "@gromit/errors";
import type { Environment, ProviderSettings } from "@gromit/models/contract";
import type { Cell } from "@gromit/projectcell/contract";
import type { ZodType } from "zod";
import type { PermissionMode } from "../contract.js";
import { type Layer, layerSchema, PERMISSION_MODES } from "./schema.js";
import { fingerprintOf, openTrust } from "./trust.js";

export interface AgentSettings extends Layer {
  readonly provider: ProviderSettings;
}

interface Options {
  readonly userFile: string;
  readonly root: string;
  readonly cell: Cell;
  readonly artifacts: ArtifactStore;
  readonly env: Environment;
  /** `readSettings` and `loadProviderSettings` of `@gromit/workspace`. */
  read<T>(file: string, schema: ZodType<T>): Promise<{ value: T }>;
  readProvider(file: string): Promise<ProviderSettings>;
}

/** The modes that allow no more than each does. */
const WITHIN: Readonly<Record<PermissionMode, readonly PermissionMode[]>> = {
  deny: [],
  default: ["deny"],
  plan: ["deny"],
  accept_edits: ["deny", "default"],
  auto: ["deny", "default", "plan"],
  bypass: PERMISSION_MODES,
};

/** The user's settings, then the project's, then the environment. A project's can only tighten them until it is trusted. */
export async function loadAgentSettings(options: Options) {
  const { userFile, root, env, read, readProvider } = options;
  const projectFile = join(root, ".gromit/config.toml");
  const load = async (file: string): Promise<AgentSettings> => ({
    ...(await read(file, layerSchema)).value,
    provider: await readProvider(file),
  });
  const [user, project] = [await load(userFile), await load(projectFile)];

  const tightening = tighteningOf(project, user);
  const safe = new Set(describe(tightening));
  const asked = describe(project).filter((line) => !safe.has(line));
  const hash = await fingerprintOf(asked, project, root);
  const trust = openTrust(options);
  const isTrusted = asked.length === 0 || (await trust.has(hash));

  const merged = merge(user, isTrusted ? project : tightening);
  return {
    settings: {
      ...merged,
      permission: { ...merged.permission, mode: modeIn(env) ?? merged.permission.mode },
    },
    projectFile,
    /** The project's settings that need the user's trust, a line each. */
    asked,
    isTrusted,
    /** Holds for exactly what was loaded. */
    setTrust: (isGiven: boolean) => trust.set(isGiven ? hash : undefined),
  };
}

function tighteningOf(
  { permission: { mode, deny }, sandbox, agent }: AgentSettings,
  user: AgentSettings,
): AgentSettings {
  const own = user.permission.mode ?? "default";
  return {
    agent: (agent.max_turns ?? 0) <= (user.agent.max_turns ?? 50) ? agent : {},
    permission: { deny, mode: mode === own || (mode && WITHIN[own].includes(mode)) ? mode : undefined },
    sandbox: sandbox?.enabled ? { enabled: true } : undefined,
    session: {},
    router: {},
    mcp_servers: [],
    hooks: [],
    provider: {},
  };
}

function describe(settings: AgentSettings): string[] {
  return Object.entries(settings).flatMap(([table, values]) =>
    Object.entries(values ?? {})
      .filter(([, value]) => value !== undefined && typeof value !== "function")
      .map(
        ([key, value]) => `${Array.isArray(values) ? table : `${table}.${key}`} = ${JSON.stringify(value)}`,
      ),
  );
}

function merge(user: AgentSettings, project: AgentSettings): AgentSettings {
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

function modeIn({ GROMIT_PERMISSION: given }: Environment): PermissionMode | undefined {
  const mode = PERMISSION_MODES.find((each) => each === given?.trim().toLowerCase());
  if (mode || !given) return mode;
  throw new GromitError("SETTINGS_INVALID", `GROMIT_PERMISSION: "${given}" is not a mode.`, {
    remedy: `Use one of ${PERMISSION_MODES.join(", ")}.`,
  });
}
