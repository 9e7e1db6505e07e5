import { dirname, join } from "node:path";
import { openPlugins } from "@gromit/agent/extensions";
import { createSessionStore } from "@gromit/agent/sessions";
import { loadAgentSettings } from "@gromit/agent/settings";
import { createJsonStore } from "@gromit/artifact";
import type { Warn } from "@gromit/errors";
import { openMemory } from "@gromit/memory";
import { createQualityStore } from "@gromit/router";
import { createResolver, loadProviderSettings, readSettings } from "@gromit/workspace/internal";

/** What is kept beside the user's settings. It needs no repository. */
export function openHome(warn: Warn) {
  const workspace = createResolver({ env: process.env }).resolve();
  const folder = dirname(workspace.settingsFile);
  return {
    workspace,
    folder,
    plugins: openPlugins({ folder: join(folder, "plugins"), warn }),
    quality: createQualityStore({ folder, artifacts: createJsonStore(), warn }),
  };
}

export type Project = Awaited<ReturnType<typeof openProject>>;

/** Rule files are read for every packet and every file that is touched, and would be complained of each time. */
function skipRepeatedFiles(warn: Warn): Warn {
  const said = new Set<string>();
  return (warning) => {
    if (said.has(warning.message)) return;
    if (warning.code.startsWith("FILE_")) said.add(warning.message);
    warn(warning);
  };
}

export async function openProject(folder: string, onWarning: Warn) {
  const { env } = process;
  const warn = skipRepeatedFiles(onWarning);
  const home = openHome(warn);
  const memory = await openMemory({ repo: folder, env, onWarning: warn });
  const artifacts = createJsonStore({ checkCell: memory.assertAttached });
  const loadSettings = () =>
    loadAgentSettings({
      userFile: home.workspace.settingsFile,
      root: memory.root,
      cell: memory.cell,
      artifacts,
      env,
      read: readSettings,
      readProvider: (settingsFile) => loadProviderSettings({ ...home.workspace, settingsFile }),
    });
  const openSessions = (maxKeep?: number) =>
    createSessionStore({ cell: memory.cell, artifacts, maxKeep, warn });
  return { ...home, memory, artifacts, openSessions, loadSettings, warn };
}
