import { existsSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { GromitError, messageOf } from "@gromit/errors";
import { writeAtomically } from "@gromit/files";
import { parse } from "smol-toml";
import { invalidSettings, readSettingsFile } from "./settings-file.js";

type Table = Readonly<Record<string, unknown>>;

/** A pattern for the lines below a table's header, as far as its last key. Comments after that belong to what follows. */
export const TABLE_BODY = String.raw`.*\n(?:(?:[ \t]*(?:#.*)?\n)*[ \t]*[\w"'\]].*\n)*`;

interface Edit {
  /** Gets the file's text, whose last line is ended. */
  change(text: string): string;
  /** Whether the file now says what was meant, and nothing else differs. */
  isRight(after: Table, before: Table): boolean;
  /** How to write the file so that it can be edited. */
  readonly advice: string;
}

/** Edits the text and not the data, so that comments stay. The result is checked before it is saved. */
export async function editSettings(file: string, { change, isRight, advice }: Edit): Promise<void> {
  const { text, table, isLossy, usesCrlf } = await readSettingsFile(file);
  const edited = change(text.replace(/(?<=.)$(?!\n)/, "\n"));
  const after = tableIn(edited);
  if (isLossy || !after || !isRight(after, table))
    throw invalidSettings(file, `it can't be edited safely. ${advice}, in UTF-8`);
  await replaceFile(file, usesCrlf ? edited.replaceAll("\n", "\r\n") : edited);
}

/** Undefined unless it is valid TOML. */
export function tableIn(toml: string): Table | undefined {
  try {
    return { ...parse(toml) };
  } catch {
    return undefined;
  }
}

/** Writes through a link, as from a dotfiles folder, and keeps the file's permissions. */
async function replaceFile(path: string, text: string): Promise<void> {
  try {
    const exists = existsSync(path);
    const file = exists ? await realpath(path) : path;
    writeAtomically(file, text, { mode: exists ? (await stat(file)).mode : 0o600 });
  } catch (error) {
    throw new GromitError("FILE_UNWRITABLE", `${path} can't be written: ${messageOf(error)}`, {
      remedy: "Check its permissions.",
      cause: error,
    });
  }
}
