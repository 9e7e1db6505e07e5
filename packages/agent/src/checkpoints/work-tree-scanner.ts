import { existsSync, type Stats } from "node:fs";
import { join } from "node:path";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { getFolder } from "@gromit/text/internal";
import type { FileVersion } from "../contract.js";
import { readState, statIfPossible } from "./file-version.js";
import { listGitFiles, type Project, type StoredBlob } from "./git-objects.js";

const MAX_HELD_BYTES = 256 * 1024 * 1024;
/** A file that was written this lately could change again, and keep its times. */
const RECENT_MS = 2500;
const FILES_BETWEEN_PAUSES = 200;

export interface ScannedFile {
  readonly version: FileVersion;
  readonly stats: Stats;
  /** Where git has these very bytes. */
  readonly blob?: StoredBlob;
  /** Otherwise the bytes themselves, if there was room. */
  readonly bytes?: Uint8Array;
}

export interface Scan {
  readonly startedAt: number;
  readonly files: ReadonlyMap<string, ScannedFile>;
}

interface ListedFile {
  readonly path: string;
  readonly stats: Stats;
  readonly repository: string;
  readonly indexedHash?: string;
}

/**
 * Gives a function that learns enough of each file to put it back, before a command that may change any.
 * Uncommitted content is held in memory, so that only what does change is ever copied to the cell.
 */
export function createWorkTreeScanner(project: Project) {
  const { root } = project.memory;
  let last: Scan = { startedAt: 0, files: new Map() };

  /** Git's index may still list a file under a folder that has become a link. */
  function createStatReader() {
    const realFolders = new Map<string, boolean>([[".", true]]);
    function isRealFolder(folder: string): boolean {
      const isReal =
        realFolders.get(folder) ??
        (isRealFolder(getFolder(folder)) && statIfPossible(join(root, folder))?.isDirectory() === true);
      realFolders.set(folder, isReal);
      return isReal;
    }
    return (path: string) => (isRealFolder(getFolder(path)) ? statIfPossible(join(root, path)) : undefined);
  }

  async function listFiles(
    repository: string,
    stat: (path: string) => Stats | undefined,
  ): Promise<ListedFile[]> {
    const listed: ListedFile[][] = [];
    for (const [path, indexedHash] of await listGitFiles(project, repository)) {
      const stats = stat(path);
      const isRepository = stats?.isDirectory() && existsSync(join(root, path, ".git"));
      if (isRepository) listed.push(await listFiles(path, stat));
      else if (stats) listed.push([{ path, stats, repository, indexedHash }]);
    }
    return listed.flat();
  }

  function findUnchanged({ path, stats }: ListedFile): ScannedFile | undefined {
    const known = last.files.get(path);
    const isSettled = stats.ctimeMs < last.startedAt - RECENT_MS;
    return known && isSettled && known.stats.ctimeMs === stats.ctimeMs && known.stats.ino === stats.ino
      ? known
      : undefined;
  }

  function read({ path, stats, repository, indexedHash }: ListedFile): ScannedFile | undefined {
    const state = readState(join(root, path), stats);
    if (!state || state.version.hash !== indexedHash) return state && { ...state, stats };
    return { version: state.version, stats, blob: { repository, hash: indexedHash, size: stats.size } };
  }

  /** `also` names files that count even if git has come to ignore them. */
  return async function scan(also: Iterable<string> = []): Promise<Scan> {
    const startedAt = Date.now();
    const stat = createStatReader();
    const listed = new Map((await listFiles(".", stat)).map((file) => [file.path, file]));
    for (const path of also) {
      const stats = listed.has(path) ? undefined : stat(path);
      if (stats) listed.set(path, { path, stats, repository: "." });
    }

    const files = new Map<string, ScannedFile>();
    let room = MAX_HELD_BYTES;
    // The newest are likeliest to be uncommitted work, so they get the room.
    for (const file of [...listed.values()].sort((left, right) => right.stats.mtimeMs - left.stats.mtimeMs)) {
      const scanned = findUnchanged(file) ?? read(file);
      if (!scanned) continue;
      room -= scanned.bytes?.length ?? 0;
      files.set(file.path, room >= 0 ? scanned : { ...scanned, bytes: undefined });
      if (files.size % FILES_BETWEEN_PAUSES === 0) await yieldToEventLoop();
    }
    last = { startedAt, files };
    return last;
  };
}
