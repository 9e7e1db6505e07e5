import { splitShell } from "@gromit/text/internal";
import type { Environment, HostName, InstalledProgram } from "../contract.js";
import { type Fields, fieldsOf, textOf, textsOf } from "../protocol/fields.js";
import { LAYOUTS, SERVER_NAME } from "./entries.js";
import { ourCommandsIn, readJson } from "./json-settings.js";
import { withSettings } from "./settings-file.js";
import { isToml, serverInToml } from "./toml-settings.js";

/** The programs that a host's settings run for Gromit. */
export function listInstalledPrograms(host: HostName, env: Environment): InstalledProgram[] {
  const hooksFile = LAYOUTS[host].hooksFile(env);
  const serverFile = LAYOUTS[host].serverFile(env);
  const commands = withSettings(hooksFile, ({ text }) => [...new Set(ourCommandsIn(text))]);
  const server = withSettings(serverFile, ({ text }) =>
    isToml(serverFile) ? serverInToml(text) : fieldsOf(readJson(text).mcpServers)[SERVER_NAME],
  );
  return [...commands.map(parseHookCommand), ...(server ? [parseServerEntry(fieldsOf(server))] : [])];
}

function parseHookCommand(command: string): InstalledProgram {
  const words = splitShell(command)[0]?.words ?? [];
  return {
    words: words.filter((word) => !/^\w+=/.test(word)),
    home: words.find((word) => word.startsWith("GROMIT_HOME="))?.replace(/^\w+=/, ""),
  };
}

function parseServerEntry({ command, args, env }: Fields): InstalledProgram {
  return { words: [...textsOf(command), ...textsOf(args)], home: textOf(fieldsOf(env).GROMIT_HOME) };
}
