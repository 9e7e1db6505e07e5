import { chmodSync, lstatSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { GromitError } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";

/** The system silently cuts a longer path. This is macOS's limit, which is below Linux's. */
export const MAX_SOCKET_BYTES = 103;

/** A short path for a repository's socket, in a folder that only this user can enter. `key` is its root. */
export function chooseSocketPath(
  key: string,
  env: Readonly<Record<string, string | undefined>> = {},
): string {
  const name = shortHash(key).slice(0, 12);
  if (process.platform === "win32") return `\\\\.\\pipe\\gromit-${name}`;
  const user = process.getuid?.();
  for (const base of [env.XDG_RUNTIME_DIR, env.TMPDIR || tmpdir(), "/tmp"]) {
    if (!base || !isAbsolute(base)) continue;
    const folder = join(base, `gromit-${user}`);
    const path = join(folder, `${name}.sock`);
    if (Buffer.byteLength(path) <= MAX_SOCKET_BYTES && makePrivate(folder, user)) return path;
  }
  throw new GromitError("FILE_UNWRITABLE", "There is no private folder for a socket.", {
    remedy: "Set XDG_RUNTIME_DIR to a folder with a short path.",
  });
}

function makePrivate(folder: string, user?: number): boolean {
  try {
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { mode: 0o700, recursive: true });
    // In a shared folder, someone else may have made it first.
    const stats = lstatSync(folder);
    if (!stats.isDirectory() || stats.uid !== user) return false;
    chmodSync(folder, 0o700);
    return true;
  } catch {
    return false;
  }
}
