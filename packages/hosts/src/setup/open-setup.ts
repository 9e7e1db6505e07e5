import type { HostName, HostSetup, SetupOptions } from "../contract.js";
import { createEntries, LAYOUTS } from "./entries.js";
import { listInstalledPrograms } from "./installed-programs.js";
import { readJson, withDefaults, withHooks, withServer } from "./json-settings.js";
import { isPlugin, withPlugin } from "./opencode-plugin.js";
import { hasBackup, saveSettings, withSettings } from "./settings-file.js";
import { isToml, withTomlServer } from "./toml-settings.js";

/** Gromit's hooks and server in one host's user-level settings. */
export function openSetup(host: HostName, options: SetupOptions): HostSetup {
  const { preamble, steps, serversKey, ...layout } = LAYOUTS[host];
  const [hooksFile, serverFile] = [layout.hooksFile(options.env), layout.serverFile(options.env)];
  const paths = [...new Set([hooksFile, serverFile])];
  const { hookWords, hookCommand, hooks, server } = createEntries(host, options);

  function edit(path: string, text: string, isWanted: boolean): string {
    if (isPlugin(path)) return withPlugin(text, isWanted ? hookWords : undefined);
    if (isToml(path)) return withTomlServer(text, isWanted ? server : undefined);
    let edited = isWanted && text.trim() === "" ? "{}\n" : text;
    if (path === hooksFile)
      edited = isWanted ? withHooks(withDefaults(edited, preamble), hooks) : withHooks(edited, {});
    if (path === serverFile) edited = withServer(edited, isWanted ? server : undefined, serversKey);
    readJson(edited);
    return edited;
  }

  function apply(isWanted: boolean) {
    // Every file is edited in memory first, so that none is changed if one can't be.
    const planned = paths.map((path) =>
      withSettings(path, (file) => ({
        file,
        text: edit(path, file.text, isWanted),
        bare: edit(path, file.text, false),
      })),
    );
    return planned.map(({ file, text, bare }) => {
      const isEmpty = ["", "{}", JSON.stringify(preamble)].includes(bare.replace(/\s/g, ""));
      // A file with no backup and nothing but our entries is one that we made.
      const isAllOurs = isEmpty && bare !== file.text && !hasBackup(file.path);
      return saveSettings(file, isAllOurs && !isWanted ? undefined : text, { backUp: !isAllOurs });
    });
  }

  return {
    hookCommand,
    steps,
    files: paths.map((path) => ({ path, text: edit(path, "", true) })),
    write: () => apply(true),
    remove: () => apply(false),
    installed: () => listInstalledPrograms(host, options.env),
  };
}
