import { lstatSync, readlinkSync, type Stats } from "node:fs";
import { isAbsolute, join } from "node:path";
import { getErrorMessage, isAbsent } from "@gromit/errors/internal";
import { TEAM_FILE } from "@gromit/fact/internal/plain";
import { getFolder, pathWithin } from "@gromit/text/internal";
import type { LanguageNames, RepoFile } from "../contract.js";
import type { ListedPath } from "../git/list-paths.js";
import { describeFile, getMaxBytes, skippedFile } from "./describe-file.js";
import { readBytes } from "./read-file.js";
import { type Row, toRow } from "./row.js";

/** File clocks tick as slowly as every two seconds, so a file this new could change again and keep its stamp. */
const SETTLE_MS = 2500;

/** How the reason starts for a file that couldn't be read. */
export const UNREADABLE = "unreadable";
/** The reason for which a link is skipped. */
export const LINK = "a symbolic link";

/** Undefined when nothing is at the path. */
export type ScanFile = (entry: ListedPath) => Row | undefined;

/** Looks at files on disk. Git isn't asked what changed, since it would run filters and trust its index. */
export function createScanner(
  root: string,
  onRead: (hash: string, bytes: Buffer) => void,
  languages?: LanguageNames,
): ScanFile {
  const settledBefore = Date.now() - SETTLE_MS;
  const realFolders = new Map<string, boolean>();

  /** False when a folder on the way has been replaced by a link, which could lead anywhere. */
  function isReallyInside(path: string): boolean {
    const folder = getFolder(path);
    if (folder === ".") return true;
    const isReal =
      realFolders.get(folder) ?? (isReallyInside(folder) && lstatSync(`${root}/${folder}`).isDirectory());
    realFolders.set(folder, isReal);
    return isReal;
  }

  function describeLink(path: string): RepoFile {
    const link = skippedFile(path, 0, LINK, { quiet: true, languages });
    const written = readlinkSync(`${root}/${path}`);
    // An absolute link leads elsewhere in another clone.
    const linkTarget = isAbsolute(written) ? undefined : pathWithin(root, join(root, path, "..", written));
    return linkTarget === undefined ? link : { ...link, linkTarget };
  }

  function examine(path: string, stats: Stats): RepoFile | undefined {
    if (!isReallyInside(path)) return undefined;
    if (stats.isSymbolicLink()) return describeLink(path);
    if (!stats.isFile()) return undefined;
    // Searched as code, it would bring stale and unrelated notes into packets, with no label.
    if (path === TEAM_FILE)
      return skippedFile(path, stats.size, "Gromit's team file", { quiet: true, languages });
    if (stats.size > getMaxBytes(path))
      return skippedFile(path, stats.size, `over ${getMaxBytes(path) / 2 ** 20} MiB`, { languages });
    const bytes = readBytes(root, path);
    const file = describeFile(path, bytes, languages);
    if (!file.skipped) onRead(file.hash, bytes);
    return file;
  }

  return function scan({ path, nested }) {
    const unstamped = (reason: string) => toRow(skippedFile(path, 0, reason, { languages }));
    try {
      const stats = lstatSync(`${root}/${path}`);
      if (nested && stats.isDirectory() && isReallyInside(path)) return unstamped(nested);
      const file = examine(path, stats);
      return file && toRow(file, Math.max(stats.mtimeMs, stats.ctimeMs) < settledBefore ? stats : undefined);
    } catch (error) {
      if (!isAbsent(error)) return unstamped(`${UNREADABLE} (${getErrorMessage(error).split(",")[0]})`);
      return path.includes("\ufffd") ? unstamped("named in an encoding other than UTF-8") : undefined;
    }
  };
}
