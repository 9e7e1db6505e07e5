import { getErrorMessage } from "@gromit/errors/internal";
import type { Extractor } from "@gromit/extract";
import type { LanguagePack } from "@gromit/outline";
import { createRemotePack, type PackDescription } from "@gromit/outline/remote";
import {
  createUnloadedExtractor,
  DEFAULT_SECONDS,
  describeVersion,
  type ExtractorDescription,
  hostExtractor,
  isInterruption,
  openPluginThread,
  type PluginDescription,
  type PluginSource,
  PluginTimeout,
  readApprovedSource,
} from "@gromit/plugins/internal";
import { createEngine } from "@gromit/provenance/engine";
import { redactSecrets } from "@gromit/repo/internal";
import { shellQuote } from "@gromit/text";
import type { ExtractorSetting } from "@gromit/workspace";
import type { Abortable } from "../contract.js";
import type { Worktree } from "../worktree/worktree.js";
import { locatePluginWorker, pluginDescriptor } from "./description.js";

interface Plugin {
  readonly description: PluginDescription;
  readonly source: PluginSource;
  readonly seconds: number;
}

export interface HostedPack {
  readonly pack: LanguagePack;
  close(): void;
}

/** One that can't be loaded reports that as it runs. */
export async function hostExtractors(
  settings: readonly ExtractorSetting[],
  worktree: Worktree,
  signal?: AbortSignal,
): Promise<Extractor[]> {
  const plugins = await describeListed(settings, worktree, signal);
  return plugins.map((each) =>
    "problem" in each ? createUnloadedExtractor(each.name, each.problem) : toExtractor(each),
  );
}

/** One that can't be loaded is left out, with a warning. */
export async function hostLanguages(
  settings: readonly ExtractorSetting[],
  worktree: Worktree,
  signal?: AbortSignal,
): Promise<HostedPack[]> {
  const plugins = await describeListed(settings, worktree, signal);
  return plugins.flatMap((each) => {
    if (!("problem" in each)) return toPack(each, signal);
    const message = `The language pack "${each.name}" was not loaded: ${each.problem}`;
    worktree.parts.warn({ code: "LANGUAGE_NOT_LOADED", message });
    return [];
  });
}

export function toExtractor({ description, source, seconds }: Plugin): Extractor {
  const options = { worker: locatePluginWorker(), seconds, redact: redactSecrets };
  return hostExtractor(description as ExtractorDescription, source, options);
}

/** Its thread starts only when a file needs an outline, or an import a target. */
export function toPack({ description, source, seconds }: Plugin, signal?: AbortSignal): HostedPack {
  const { call, close } = openPluginThread(source, { worker: locatePluginWorker(), seconds, signal });
  const versioned = {
    ...(description as PackDescription),
    version: describeVersion(description, source, seconds),
  };
  const isTimeout = (error: unknown) => error instanceof PluginTimeout;
  return { pack: createRemotePack(versioned, { call, isTimeout }), close };
}

/** It has a run of its own, since the snapshot that a session's run starts from depends on the packs. */
async function describeListed(
  settings: readonly ExtractorSetting[],
  { parts, repo, results }: Worktree,
  signal?: AbortSignal,
) {
  const run = createEngine<Abortable>(results).start({ signal });

  async function describe(setting: ExtractorSetting): Promise<Plugin> {
    const { name, kind = "extractor", timeout_seconds: seconds = DEFAULT_SECONDS } = setting;
    const source = readApprovedSource(setting, {
      settingsFile: parts.workspace.settingsFile,
      root: repo.root,
    });
    const found = await run.get(pluginDescriptor, JSON.stringify({ source, seconds }));
    if ("problem" in found) throw new Error(found.problem);
    if (found.description.kind === kind)
      return { description: { ...found.description, name }, source, seconds };
    throw new Error(
      `it is listed as another kind of plugin. Run \`gromit extractor add ${shellQuote(source.path)}\``,
    );
  }

  const plugins: (Plugin | { name: string; problem: string })[] = [];
  for (const setting of settings) {
    try {
      plugins.push(await describe(setting));
    } catch (error) {
      if (isInterruption(error, signal)) throw error;
      plugins.push({ name: setting.name, problem: getErrorMessage(error) });
    }
  }
  run.finish();
  return plugins;
}
