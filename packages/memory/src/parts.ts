import { createJsonStore } from "@gromit/artifact";
import { createCommandStore, createDoctrineStore } from "@gromit/doctrine/internal";
import type { Warn } from "@gromit/errors";
import { assertLanguagePack, createOutliner } from "@gromit/outline/internal";
import { createCellStore } from "@gromit/projectcell";
import { createResolver } from "@gromit/workspace";
import type { WorkspaceOptions } from "./contract.js";
import { redactOnLoad } from "./doctrine/redact.js";
import { createTeamFileReader } from "./team/team-file.js";

export type Parts = ReturnType<typeof wireParts>;

/** The caller's parts, and the default for each one that is missing. */
export function wireParts(options: WorkspaceOptions, warn = withoutRepeats(options.onWarning)) {
  // biome-ignore lint/style/noProcessEnv: the documented default of an entry point.
  const { env = process.env, home, artifacts = createJsonStore() } = options;
  const workspace = createResolver({ env, home }).resolve();

  for (const pack of options.languages ?? []) assertLanguagePack(pack);

  return {
    ...options,
    env,
    workspace,
    warn,
    artifacts,
    cells: options.cells ?? createCellStore({ workspace: workspace.path, warn }),
    doctrine: redactOnLoad(options.doctrine ?? createDoctrineStore({ artifacts })),
    commands: createCommandStore({ artifacts }),
    readTeamFile: createTeamFileReader({ workspace: workspace.path, warn }),
    outliner: options.outliner ?? createOutliner(),
    // A caller's object can't be sent to another thread, and Node's permission model may allow none.
    mayUseWorkers: options.outliner === undefined && (process.permission?.has("worker") ?? true),
  };
}

/**
 * In a read-only workspace every write fails, for one reason. A damaged project is met whenever cells are listed,
 * and a broken language pack in every session.
 */
function withoutRepeats(onWarning?: Warn): Warn {
  let said = false;
  const unreadable = new Set<string>();
  return (warning) => {
    if (warning.code === "PROJECT_UNREADABLE" || warning.code === "LANGUAGE_NOT_LOADED") {
      if (unreadable.has(warning.message)) return;
      unreadable.add(warning.message);
    }
    if (warning.code !== "WORKSPACE_UNWRITABLE") return onWarning?.(warning);
    if (!said)
      onWarning?.({ ...warning, message: `${warning.message}. Answers are current, but nothing is saved.` });
    said = true;
  };
}
