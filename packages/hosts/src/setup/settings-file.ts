import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { GromitError, getErrorMessage } from "@gromit/errors/internal";
import { writeAtomically } from "@gromit/files";
import { BINARY, decodeText, encodeLike } from "@gromit/text/internal";
import type { SettingsChange } from "../contract.js";

const BACKUP = ".gromit-backup";

export interface OpenSettings {
  readonly path: string;
  /** With `\n` line ends. Empty if there is no file. */
  readonly text: string;
  readonly bytes?: Buffer;
}

/** Runs `use` on a host's file, and turns its failure into an error that names the file. */
export function withSettings<T>(path: string, use: (file: OpenSettings) => T): T {
  try {
    const bytes = fs.existsSync(path) ? fs.readFileSync(path) : undefined;
    const decoded = bytes ? decodeText(bytes) : { text: "", lossy: false };
    if (!decoded) throw new Error(`it is ${BINARY}`);
    if (decoded.lossy) throw new Error("it is not UTF-8 or UTF-16 text");
    return use({ path, text: decoded.text, bytes });
  } catch (error) {
    throw new GromitError(
      "SETTINGS_INVALID",
      `${path} can't be used, and was left as it is: ${getErrorMessage(error)}.`,
      {
        remedy: "Correct it, or add by hand what `gromit setup` prints without --write.",
        cause: error,
      },
    );
  }
}

export const hasBackup = (path: string) => fs.existsSync(path + BACKUP);

/** Keeps the file's encoding, line ends and permissions, and writes through a link. With no text, deletes it. */
export function saveSettings(
  { path, text: before, bytes }: OpenSettings,
  text: string | undefined,
  { backUp }: { backUp: boolean },
): SettingsChange {
  if (text === before || (text === undefined && !bytes)) return { path, change: "none" };
  try {
    const file = resolveTarget(path);
    const mode = bytes ? fs.statSync(file).mode & 0o777 : 0o600;
    const backup = bytes && backUp ? freeName(path + BACKUP) : undefined;
    if (bytes && backup) writeAtomically(backup, bytes, { mode });
    if (text === undefined) fs.rmSync(file);
    else writeAtomically(file, encodeInStyle(bytes, text), { mode });
    return {
      path,
      change: text === undefined ? "deleted" : bytes ? "updated" : "created",
      ...(backup && { backup }),
    };
  } catch (error) {
    throw new GromitError("FILE_UNWRITABLE", `${path} can't be written: ${getErrorMessage(error)}`, {
      remedy: "Check its permissions.",
      cause: error,
    });
  }
}

/** A link's target may not exist yet. */
function resolveTarget(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync(path);
  return fs.lstatSync(path, { throwIfNoEntry: false }) ? resolve(dirname(path), fs.readlinkSync(path)) : path;
}

function freeName(base: string): string {
  let name = base;
  for (let count = 2; fs.existsSync(name); count++) name = `${base}-${count}`;
  return name;
}

function encodeInStyle(old: Buffer = Buffer.alloc(0), text: string): Buffer {
  return encodeLike(old, old.includes("\r") ? text.replaceAll("\n", "\r\n") : text);
}
