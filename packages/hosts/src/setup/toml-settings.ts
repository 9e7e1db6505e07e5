import { shortHash } from "@gromit/fact/internal/plain";
import { setTable } from "@gromit/toml";
import { parse, TomlError } from "smol-toml";
import { asFields, type Fields } from "../protocol/fields.js";
import { SERVER_NAME } from "./entries.js";
import { mergeServer } from "./json-settings.js";

export function readToml(text: string): Fields {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw error instanceof TomlError
      ? new Error(`line ${error.line}: ${error.message.split("\n")[0]}`)
      : error;
  }
}

export const serverInToml = (text: string) => asFields(readToml(text).mcp_servers)[SERVER_NAME];

/** Edits the text, so that comments stay. With no server, removes ours. */
export function withTomlServer(text: string, server: object | undefined): string {
  const present = serverInToml(text);
  const merged = server && mergeServer(present, server);
  if (shortHash([present]) === shortHash([merged])) return text;

  const edited = setTable(text, ["mcp_servers", SERVER_NAME], merged);
  if (edited !== undefined) return edited;
  throw new Error(
    `its mcp_servers can't be edited safely. Write each as a table, such as [mcp_servers.${SERVER_NAME}]`,
  );
}

export function isToml(path: string): boolean {
  return path.endsWith(".toml");
}
