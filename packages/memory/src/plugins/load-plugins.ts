import { dirname, resolve } from "node:path";
import { isGromitError, messageOf } from "@gromit/errors";
import type { Extractor } from "@gromit/extract";
import { jsonCodec } from "@gromit/provenance/engine";
import { redactSecrets } from "@gromit/repo";
import { pathWithin, shellQuote } from "@gromit/text";
import { type ExtractorSetting, loadSettings } from "@gromit/workspace";
import type { Session, SessionDerivation } from "../derive/context.js";
import { realPath } from "../projects/placement.js";
import { readPluginSource } from "./plugin-source.js";
import type { Descriptor } from "./protocol.js";
import { PluginTimeout, runInWorker } from "./run-in-worker.js";

export const DEFAULT_SECONDS = 20;

type Described = { descriptor: Descriptor } | { problem: string };

/**
 * What a plugin says of itself. Its key names its code and its time limit. A hang is kept, or every query
 * would wait for it again. Other failures may be cured by an install.
 */
export const pluginDescriptor: SessionDerivation<Described> = {
  name: "plugin-descriptor",
  version: 1,
  inputs: [],
  codec: jsonCodec(),
  derive({ key, context: { signal } }) {
    const { path, needsKit, seconds } = JSON.parse(key);
    return runInWorker({ path, needsKit }, { seconds, signal }).then(
      ({ descriptor }) => ({ descriptor }),
      (error) => (error instanceof PluginTimeout ? { problem: error.message } : Promise.reject(error)),
    );
  },
};

/** The extractors in the user's settings. No thread starts unless a plugin's own files or its inputs have changed. */
export async function loadPlugins({ worktree, run, signal }: Session): Promise<Extractor[]> {
  const { workspace } = worktree.parts;
  const { extractors: settings } = await loadSettings(workspace);

  async function load(setting: ExtractorSetting): Promise<Extractor> {
    const { name, timeout_seconds: seconds = DEFAULT_SECONDS } = setting;
    const { path, hash, needsKit } = approvedSource(setting, workspace.settingsFile, worktree.repo.root);
    const found = await run.get(pluginDescriptor, JSON.stringify({ path, hash, needsKit, seconds }));
    if ("problem" in found) throw new Error(found.problem);
    return asExtractor({ ...found.descriptor, name }, { path, hash, needsKit, seconds });
  }

  const plugins: Extractor[] = [];
  for (const setting of settings) {
    plugins.push(
      await load(setting).catch((error) =>
        signal?.aborted || isGromitError(error, "CACHE_DAMAGED")
          ? Promise.reject(error)
          : broken(setting.name, messageOf(error)),
      ),
    );
  }
  return plugins;
}

/** Throws the reason if a plugin mustn't or can't be loaded for the repository at `root`. */
export function approvedSource(
  { path: stated, hash: approved }: ExtractorSetting,
  settingsFile: string,
  root?: string,
) {
  const path = resolve(dirname(settingsFile), stated);
  const source = { path, ...readPluginSource(path) };
  // Otherwise a pull or a checkout would decide what code we run.
  if (source.hash === approved || !root || !pathWithin(root, realPath(path))) return source;
  throw new Error(
    `it lies in this repository and has changed. If you trust it, run \`gromit extractor add ${shellQuote(path)}\``,
  );
}

/** A plugin as an ordinary extractor. Its failure is a result like any other, kept until its inputs or its code change. */
export function asExtractor(
  { name, version, inputs }: Descriptor,
  { hash, seconds, ...request }: { path: string; hash: string; needsKit: boolean; seconds: number },
): Extractor {
  return {
    name,
    inputs,
    version: `${version}+${hash.slice(0, 8)}${seconds === DEFAULT_SECONDS ? "" : `.${seconds}`}`,
    async extract({ repo, signal, warn }) {
      try {
        const { drafts, warnings } = await runInWorker(request, { repo, seconds, signal });
        if (!Array.isArray(drafts)) throw new Error("it didn't return a list of facts");
        for (const warning of warnings) warn(warning);
        // The caller checks their shape. A plugin can read more than we hand it, so its words are redacted too.
        return JSON.parse(JSON.stringify(drafts), (_, value) =>
          typeof value === "string" ? redactSecrets(value) : value,
        );
      } catch (error) {
        if (signal.aborted || isGromitError(error, "REPO_CHANGED")) throw error;
        warn({ code: "EXTRACTOR_FAILED", message: `The extractor "${name}" failed: ${messageOf(error)}` });
        return [];
      }
    },
  };
}

/** Stands in for a plugin that can't be loaded, so that the problem is reported as any extractor's is. */
function broken(name: string, problem: string): Extractor {
  return {
    name,
    version: `not loaded: ${problem}`,
    inputs: [],
    async extract({ warn }) {
      warn({ code: "EXTRACTOR_FAILED", message: `The extractor "${name}" was not loaded: ${problem}` });
      return [];
    },
  };
}
