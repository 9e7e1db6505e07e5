import { existsSync } from "node:fs";
import { mkdir, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { GromitError, messageOf } from "@gromit/errors";

/** Writes through a link, as from a dotfiles folder, and keeps the file's permissions. */
export async function replaceFile(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const exists = existsSync(path);
    const file = exists ? await realpath(path) : path;
    await writeFile(`${file}.tmp`, text, { flush: true, mode: exists ? (await stat(file)).mode : 0o600 });
    await rename(`${file}.tmp`, file);
  } catch (error) {
    throw new GromitError("WORKSPACE_UNWRITABLE", `${path} can't be written: ${messageOf(error)}`, {
      remedy: "Check its permissions.",
      cause: error,
    });
  }
}
