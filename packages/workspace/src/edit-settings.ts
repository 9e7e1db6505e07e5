import { existsSync, realpathSync, statSync } from "node:fs";
import { GromitError, getErrorMessage } from "@gromit/errors/internal";
import { writeAtomically } from "@gromit/files";
import { encodeLike } from "@gromit/text/internal";
import { invalidSettings, readSettingsFile } from "./settings-file.js";

interface Edit {
  /** Gives undefined if the text can't be edited safely. */
  change(text: string, editor: typeof import("@gromit/toml")): string | undefined;
  /** How to write the file so that it can be edited. */
  readonly advice: string;
}

/** Edits the text and not the data, so that comments stay. So do the file's encoding and line ends. */
export async function editSettings(file: string, { change, advice }: Edit): Promise<void> {
  const { bytes, text, isLossy } = readSettingsFile(file);
  // Loaded late, since most commands only read settings.
  const edited = change(text, await import("@gromit/toml"));
  if (isLossy || edited === undefined)
    throw invalidSettings(file, `it can't be edited safely. ${advice}, in UTF-8`);
  const usesCrlf = bytes.includes("\r");
  replaceFile(file, encodeLike(bytes, usesCrlf ? edited.replaceAll("\n", "\r\n") : edited));
}

/** Writes through a link, as from a dotfiles folder, and keeps the file's permissions. */
function replaceFile(path: string, content: Uint8Array): void {
  try {
    const exists = existsSync(path);
    const file = exists ? realpathSync.native(path) : path;
    writeAtomically(file, content, { mode: exists ? statSync(file).mode : 0o600 });
  } catch (error) {
    throw new GromitError("FILE_UNWRITABLE", `${path} can't be written: ${getErrorMessage(error)}`, {
      remedy: "Check its permissions.",
      cause: error,
    });
  }
}
