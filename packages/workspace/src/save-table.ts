import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import type { WorkspaceRoot } from "./contract.js";
import { replaceFile } from "./replace-file.js";
import { invalidSettings, readSettingsFile } from "./settings.js";

/** Puts these values in the place of a top-level table's. The rest of the file, comments too, stays as it is. */
export async function saveTable(
  { settingsFile }: WorkspaceRoot,
  name: string,
  values: Readonly<Record<string, unknown>>,
): Promise<void> {
  const { text, table, isLossy, usesCrlf } = await readSettingsFile(settingsFile);
  const written = `${stringify({ [name]: values }).trim()}\n`;
  // As far as its last key. Comments after that belong to what follows.
  const old = new RegExp(
    `^[ \\t]*\\[[ \\t]*${name}[ \\t]*\\].*\\n(?:(?:[ \\t]*(?:#.*)?\\n)*[ \\t]*[\\w"'\\]].*\\n)*`,
    "m",
  );
  const ended = text.replace(/(?<=.)$(?!\n)/, "\n");
  const edited = old.test(ended)
    ? ended.replace(old, () => written)
    : [ended, written].filter(Boolean).join("\n");

  if (isLossy || !reads(edited, { ...table, ...parse(written) }))
    throw invalidSettings(
      settingsFile,
      `it can't be edited safely. Write [${name}] as a plain table, in UTF-8`,
    );
  await replaceFile(settingsFile, usesCrlf ? edited.replaceAll("\n", "\r\n") : edited);
}

function reads(text: string, expected: object): boolean {
  try {
    return isDeepStrictEqual({ ...parse(text) }, expected);
  } catch {
    return false;
  }
}
