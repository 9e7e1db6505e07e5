import { hashOf } from "@gromit/fact/plain";
import { parse, stringify, TomlError } from "smol-toml";
import { type Fields, fieldsOf } from "../protocol/fields.js";
import { SERVER_NAME } from "./entries.js";
import { mergeServer } from "./json-settings.js";

/** The server's table or one inside it, as far as its last key. Comments after that belong to what follows. */
const TABLE = new RegExp(
  String.raw`^\n?[ \t]*\[[ \t]*mcp_servers[ \t]*\.[ \t]*["']?${SERVER_NAME}["']?[ \t]*[.\]].*\n(?:(?:[ \t]*(?:#.*)?\n)*[ \t]*[\w"'\]].*\n)*`,
  "gm",
);

function readToml(text: string): Fields {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw error instanceof TomlError
      ? new Error(`line ${error.line}: ${error.message.split("\n")[0]}`)
      : error;
  }
}

export const serverInToml = (text: string) => fieldsOf(readToml(text).mcp_servers)[SERVER_NAME];

/** Edits the text, so that comments stay, and then checks that nothing else reads differently. */
export function withTomlServer(text: string, server: object | undefined): string {
  const present = serverInToml(text);
  const merged = server && mergeServer(present, server);
  const isSame = (left: unknown, right: unknown) => hashOf([left]) === hashOf([right]);
  if (isSame(present, merged)) return text;

  const kept = text.replace(/(?<=.)$(?!\n)/, "\n").replace(TABLE, "");
  const edited = [kept, merged && `${stringify({ mcp_servers: { [SERVER_NAME]: merged } }).trim()}\n`]
    .filter(Boolean)
    .join("\n");
  const rest = (whole: string) => {
    const { mcp_servers, ...others } = readToml(whole);
    return stringify({ ...others, mcp_servers: { ...fieldsOf(mcp_servers), [SERVER_NAME]: 0 } });
  };
  try {
    if (isSame(serverInToml(edited), merged) && rest(edited) === rest(text)) return edited;
  } catch {
    // As when `mcp_servers` is an inline table, which no later table may add to.
  }
  throw new Error(
    `its mcp_servers can't be edited safely. Write each as a table, such as [mcp_servers.${SERVER_NAME}]`,
  );
}
