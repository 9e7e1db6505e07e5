import { GromitError, getErrorMessage, hasErrno } from "@gromit/errors/internal";
import { listSome, shellQuote } from "@gromit/text/internal";
import type { ExtractorSetting } from "@gromit/workspace/contract";
import type { InstalledPlugin, PluginDescription, PluginSource } from "./contract.js";
import { readPluginSource, resolvePlugin } from "./source.js";
import { DEFAULT_SECONDS, describePlugin } from "./thread.js";
import { locatePlugin, readApprovedSource, type TrustOptions } from "./trust.js";

const MAX_NAMES_SHOWN = 10;

type Settings = readonly ExtractorSetting[];

interface RegistryOptions extends TrustOptions {
  /** Relative paths, and the search for an installed package, start here. */
  readonly cwd: string;
  /** A module that calls `servePlugin`. */
  readonly worker: URL;
  readSettings(): Promise<Settings>;
  /** Must let no other change come between reading and writing. */
  changeSettings(edit: (old: Settings) => Settings): Promise<void>;
  listBuiltInNames(): Promise<readonly string[]>;
}

/** The plugins in a user's settings. A specifier is an installed package, or the path of a module or a package. */
export function createRegistry(options: RegistryOptions) {
  const { cwd, worker, settingsFile, readSettings, changeSettings, listBuiltInNames } = options;

  /** Loads a plugin once, to check it, and records nothing. */
  async function load(specifier: string): Promise<{ source: PluginSource; description: PluginDescription }> {
    const path = resolvePlugin(specifier, cwd);
    try {
      const source = readPluginSource(path);
      return { source, description: await describePlugin(source, { worker, seconds: DEFAULT_SECONDS }) };
    } catch (error) {
      throw new GromitError("EXTRACTOR_INVALID", `${path} can't be loaded: ${getErrorMessage(error)}`, {
        remedy: hasErrno(error, "INVALID_ARGUMENT")
          ? "Its default export must be defineExtractor({ name, version, inputs, extract }), or a language pack."
          : `It must be JavaScript that loads. \`node --check ${shellQuote(path)}\` shows a mistake in its syntax.`,
        cause: error,
      });
    }
  }

  function checkInstalled(setting: ExtractorSetting): InstalledPlugin {
    const installed = { name: setting.name, path: locatePlugin(setting, settingsFile) };
    try {
      readApprovedSource(setting, options);
      return installed;
    } catch (error) {
      return { ...installed, problem: getErrorMessage(error) };
    }
  }

  return {
    load,
    list: async () => (await readSettings()).map(checkInstalled),
    remove: (name: string) => changeSettings((old) => removeSetting(old, name)),

    async add(specifier: string): Promise<InstalledPlugin> {
      const { source, description } = await load(specifier);
      const { name, kind } = description;
      if (kind === "extractor" && (await listBuiltInNames()).includes(name)) {
        throw new GromitError("EXTRACTOR_INVALID", `"${name}" is the name of a built-in extractor.`, {
          remedy: "Give the plugin another.",
        });
      }
      const { path, hash } = source;
      await changeSettings((old) =>
        putSetting(old, { name, ...(kind === "language" && { kind }), path, hash }),
      );
      return { name, path };
    },
  };
}

function putSetting(old: Settings, setting: ExtractorSetting): Settings {
  const { name, path } = setting;
  const same = old.find((each) => each.name === name || each.path === path);
  if (same && same.path !== path) {
    throw new GromitError(
      "EXTRACTOR_INVALID",
      `There is already an extractor named "${name}", at ${same.path}.`,
      {
        remedy: `To replace it, first run \`gromit extractor remove ${name}\`.`,
      },
    );
  }
  return [...old.filter((each) => each !== same), { ...setting, timeout_seconds: same?.timeout_seconds }];
}

function removeSetting(old: Settings, name: string): Settings {
  const names = old.map((each) => each.name);
  if (names.includes(name)) return old.filter((each) => each.name !== name);
  throw new GromitError("EXTRACTOR_NOT_FOUND", `There is no extractor named "${name}".`, {
    remedy: names.length > 0 ? `Use one of ${listSome(names, MAX_NAMES_SHOWN)}.` : "None has been added.",
  });
}
