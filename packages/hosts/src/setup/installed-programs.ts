import type { Environment, HostName, InstalledProgram } from "../contract.js";
import { asFields, asText, asTexts, type Fields } from "../protocol/fields.js";
import { LAYOUTS, SERVER_NAME } from "./entries.js";
import { describeHookWords, parseHookCommand } from "./hook-command.js";
import { findOurCommands, readJson } from "./json-settings.js";
import { isPlugin, readPluginCommand } from "./opencode-plugin.js";
import { withSettings } from "./settings-file.js";
import { isToml, serverInToml } from "./toml-settings.js";

/** The programs that a host's settings run for Gromit. */
export function listInstalledPrograms(host: HostName, env: Environment): InstalledProgram[] {
  const { hooksFile, serverFile, serversKey = "mcpServers" } = LAYOUTS[host];
  const hooks = withSettings(hooksFile(env), ({ path, text }) => {
    if (!isPlugin(path)) return [...new Set(findOurCommands(text))].map(parseHookCommand);
    const words = readPluginCommand(text);
    return words ? [describeHookWords(words)] : [];
  });
  const server = withSettings(serverFile(env), ({ path, text }) =>
    isToml(path) ? serverInToml(text) : asFields(readJson(text)[serversKey])[SERVER_NAME],
  );
  return [...hooks, ...(server ? [parseServerEntry(asFields(server))] : [])];
}

function parseServerEntry({ command, args, env, environment }: Fields): InstalledProgram {
  return {
    words: [...asTexts(command), ...asTexts(args)],
    home: asText(asFields(env ?? environment).GROMIT_HOME),
  };
}
