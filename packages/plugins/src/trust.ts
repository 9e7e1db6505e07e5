import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathWithin, shellQuote } from "@gromit/text/internal";
import type { ExtractorSetting } from "@gromit/workspace/contract";
import type { PluginSource } from "./contract.js";
import { readPluginSource } from "./source.js";

export interface TrustOptions {
  /** The file that lists the plugin. */
  readonly settingsFile: string;
  /** Of the repository that it is to run on, with links resolved. */
  readonly root?: string;
}

export function locatePlugin({ path }: ExtractorSetting, settingsFile: string): string {
  return resolve(dirname(settingsFile), path);
}

/** Throws the reason if a plugin mustn't or can't be loaded for a repository. */
export function readApprovedSource(
  setting: ExtractorSetting,
  { settingsFile, root }: TrustOptions,
): PluginSource {
  const source = readPluginSource(locatePlugin(setting, settingsFile));
  // Otherwise a pull or a checkout would decide what code we run.
  if (source.hash === setting.hash || !root || !pathWithin(root, realpathSync.native(source.path)))
    return source;
  throw new Error(
    `it lies in this repository and has changed. If you trust it, run \`gromit extractor add ${shellQuote(source.path)}\``,
  );
}
