// The plugins in the user's settings. Most users have none, so the code that hosts them is loaded late.
import type { Extractor } from "@gromit/extract";
import { loadSettings } from "@gromit/workspace";
import type { Session } from "../derive/context.js";
import type { Worktree } from "../worktree/worktree.js";
import type { HostedPack } from "./host-plugins.js";

export async function loadPluginExtractors({ worktree, signal }: Session): Promise<Extractor[]> {
  const { extractors } = await loadSettings(worktree.parts.workspace);
  const listed = extractors.filter(({ kind }) => kind !== "language");
  if (listed.length === 0) return [];
  return (await import("./host-plugins.js")).hostExtractors(listed, worktree, signal);
}

export async function loadPluginPacks(worktree: Worktree, signal?: AbortSignal): Promise<HostedPack[]> {
  const { extractors } = await loadSettings(worktree.parts.workspace);
  const listed = extractors.filter(({ kind }) => kind === "language");
  if (listed.length === 0) return [];
  return (await import("./host-plugins.js")).hostLanguages(listed, worktree, signal);
}
