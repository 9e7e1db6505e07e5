import { isDeepStrictEqual } from "node:util";
import { stringify } from "smol-toml";
import type { WorkspaceRoot } from "./contract.js";
import { editSettings, TABLE_BODY, tableIn } from "./edit-settings.js";

/** Puts these values in the place of a top-level table's. The rest of the file, comments too, stays as it is. */
export function saveTable(
  { settingsFile }: WorkspaceRoot,
  name: string,
  values: Readonly<Record<string, unknown>>,
): Promise<void> {
  const written = `${stringify({ [name]: values }).trim()}\n`;
  const old = new RegExp(String.raw`^[ \t]*\[[ \t]*${name.replace(/\W/g, "\\$&")}[ \t]*\]${TABLE_BODY}`, "m");
  return editSettings(settingsFile, {
    change: (text) =>
      old.test(text) ? text.replace(old, () => written) : [text, written].filter(Boolean).join("\n"),
    isRight: (after, before) => isDeepStrictEqual(after, { ...before, ...tableIn(written) }),
    advice: `Write [${name}] as a plain table`,
  });
}
