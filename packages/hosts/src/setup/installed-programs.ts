import { splitShell } from "@gromit/text/internal";
import type { Environment, HostName, InstalledProgram } from "../contract.js";
import { asFields, asText, asTexts, type Fields } from "../protocol/fields.js";
import { LAYOUTS, SERVER_NAME } from "./entries.js";
import { findOurCommands, readJson } from "./json-settings.js";
import { withSettings } from "./settings-file.js";
import { isToml, serverInToml } from "./toml-settings.js";

/** The programs that a host's settings run for Gromit. */
export function listInstalledPrograms(host: HostName, env: Environment): InstalledProgram[] {
  const hooksFile = LAYOUTS[host].hooksFile(env);
  const serverFile = LAYOUTS[host].serverFile(env);
  const commands = withSettings(hooksFile, ({ text }) => [...new Set(findOurCommands(text))]);
  const server = withSettings(serverFile, ({ text }) =>
    isToml(serverFile) ? serverInToml(text) : asFields(readJson(text).mcpServers)[SERVER_NAME],
  );
  return [...commands.map(parseHookCommand), ...(server ? [parseServerEntry(asFields(server))] : [])];
}

function parseHookCommand(command: string): InstalledProgram {
  const words = splitShell(command)[0]?.words ?? [];
  return {
    words: words.filter((word) => !/^\w+=/.test(word)),
    home: words.find((word) => word.startsWith("GROMIT_HOME="))?.replace(/^\w+=/, ""),
  };
}

function parseServerEntry({ command, args, env }: Fields): InstalledProgram {
  return { words: [...asTexts(command), ...asTexts(args)], home: asText(asFields(env).GROMIT_HOME) };
}
