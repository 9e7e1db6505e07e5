// The plugins in the user's settings. Most users have none, so the code that hosts them is loaded late.
import { isGromitError } from "@gromit/errors";
import type { Extractor } from "@gromit/extract";
import { type ExtractorSetting, loadSettings } from "@gromit/workspace";
import type { Session } from "../derive/context.js";
import type { Parts } from "../parts.js";
import type { Worktree } from "../worktree/worktree.js";
import type { HostedPack } from "./host-plugins.js";

export async function loadPluginExtractors({ worktree, signal }: Session): Promise<Extractor[]> {
  const { extractors } = await loadSettings(worktree.parts.workspace);
  const listed = extractors.filter(({ kind }) => kind !== "language");
  if (listed.length === 0) return [];
  return (await import("./host-plugins.js")).hostExtractors(listed, worktree, signal);
}

export async function loadPluginPacks(worktree: Worktree, signal?: AbortSignal): Promise<HostedPack[]> {
  const listed = await listPackSettings(worktree.parts);
  if (listed.length === 0) return [];
  return (await import("./host-plugins.js")).hostLanguages(listed, worktree, signal);
}

/** Every query asks this, and a mistake in the settings shouldn't stop one that needs nothing else from them. */
async function listPackSettings({ workspace, warn }: Parts): Promise<ExtractorSetting[]> {
  try {
    return (await loadSettings(workspace)).extractors.filter(({ kind }) => kind === "language");
  } catch (error) {
    if (!isGromitError(error, "SETTINGS_INVALID")) throw error;
    warn({ code: "LANGUAGE_NOT_LOADED", message: `No language pack was loaded from ${error.message}` });
    return [];
  }
}
