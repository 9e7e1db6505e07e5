import { GromitError } from "@gromit/errors";

const MAX_LENGTH = 64;
const SAFE_NAME = /^[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}._-]*[\p{L}\p{M}\p{N}_-])?$/u;
/** Most names are settled by this, which is far quicker to compile. */
const SAFE_ASCII_NAME = /^\w(?:[\w.-]*[\w-])?$/;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

export function isCellName(name: string): boolean {
  if (name.length > MAX_LENGTH || WINDOWS_DEVICE.test(name)) return false;
  return SAFE_ASCII_NAME.test(name) || SAFE_NAME.test(name);
}

/** A name becomes a folder, so it must be one plain path segment on every system. */
export function assertCellName(name: string): void {
  if (isCellName(name)) return;
  throw new GromitError("INVALID_ARGUMENT", `${JSON.stringify(name)} can't be a project's name.`, {
    remedy: `Use up to ${MAX_LENGTH} letters, digits, dots, dashes and underscores, such as "${suggestCellName(name)}".`,
  });
}

/** The nearest valid name to a folder's, with room for a suffix. */
export function suggestCellName(folderName: string): string {
  const safe = folderName.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "-").replace(/^[\p{M}.-]+/u, "");
  const name = safe.slice(0, MAX_LENGTH - 8).replace(/(?<![\p{Cs}.-])[\p{Cs}.-]+$/u, "");
  return isCellName(name) ? name : `project${name && `-${name}`}`;
}
