import { join } from "node:path";
import type { ArtifactStore } from "@gromit/artifact/contract";
import { GromitError } from "@gromit/errors";
import type { Environment, ProviderSettings } from "@gromit/models/contract";
import type { Cell } from "@gromit/projectcell/contract";
import type { ZodType } from "zod";
import type { PermissionMode } from "../contract.js";
import {
  type AgentSettings,
  describeSettings,
  keepTighterSettings,
  mergeLayers,
  readOnlyRulesOf,
} from "./layers.js";
import { layerSchema, PERMISSION_MODES } from "./schema.js";
import { computeFingerprint, openTrust } from "./trust.js";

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

/** The user's settings, then the project's, then the environment. A project's can only tighten them until it is trusted. */
export async function loadAgentSettings(options: Options) {
  const { userFile, root, env, read, readProvider } = options;
  const projectFile = join(root, ".gromit/config.toml");
  const load = async (file: string): Promise<AgentSettings> => ({
    ...(await read(file, layerSchema)).value,
    provider: await readProvider(file),
  });
  const [user, project] = [await load(userFile), await load(projectFile)];

  const tightening = keepTighterSettings(project, user);
  const safe = new Set(describeSettings(tightening));
  const asked = describeSettings(project).filter((line) => !safe.has(line));
  const hash = await computeFingerprint(asked, project, root);
  const trust = openTrust(options);
  const isTrusted = asked.length === 0 || (await trust.has(hash));

  const granted = isTrusted ? project : tightening;
  const merged = mergeLayers(user, granted);
  const deny = [...(merged.permission.deny ?? []), ...readOnlyRulesOf(project, granted)];
  return {
    settings: {
      ...merged,
      permission: { ...merged.permission, deny, mode: readPermissionMode(env) ?? merged.permission.mode },
    },
    projectFile,
    /** The project's settings that need the user's trust, a line each. */
    asked,
    isTrusted,
    /** Holds for exactly what was loaded. */
    setTrust: (isGiven: boolean) => trust.set(isGiven ? hash : undefined),
  };
}

function readPermissionMode({ GROMIT_PERMISSION: given }: Environment): PermissionMode | undefined {
  const mode = PERMISSION_MODES.find((each) => each === given?.trim().toLowerCase());
  if (mode || !given) return mode;
  throw new GromitError("SETTINGS_INVALID", `GROMIT_PERMISSION: "${given}" is not a mode.`, {
    remedy: `Use one of ${PERMISSION_MODES.join(", ")}.`,
  });
}
