import { GromitError } from "@gromit/errors";
import type { Checkout } from "../git/checkout.js";
import { lacksTrees, readCloneExtent } from "../git/clone-extent.js";
import { requireOutput } from "../git/run-git.js";

export const MODES = {
  file: "100644",
  executable: "100755",
  link: "120000",
  folder: "040000",
  submodule: "160000",
} as const;

/** What git stores for one path. */
export interface Entry {
  readonly mode: string;
  readonly id: string;
}

export interface Tree {
  /** Files, links and submodules, by path. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** Each folder's id, by its path. */
  readonly folders: ReadonlyMap<string, string>;
}

/** All that is in a commit or a tree. Null gives the empty tree. */
export async function readTree({ git, commonDir }: Checkout, id: string | null): Promise<Tree> {
  const entries = new Map<string, Entry>();
  const folders = new Map<string, string>();
  if (id === null) return { entries, folders };

  const result = await git(["ls-tree", "-r", "-t", "-z", id]);
  if (result.code !== 0 && lacksTrees(readCloneExtent(commonDir), result)) {
    const short = id.slice(0, 12);
    throw new GromitError("GIT_FAILED", `This partial clone hasn't fetched the list of files at ${short}.`, {
      remedy: `Gromit never fetches. Run \`git ls-tree -r ${short}\`, which does, and try again.`,
    });
  }
  for (const line of requireOutput(result).split("\0").slice(0, -1)) {
    // `<mode> <type> <id>\t<path>`
    const tab = line.indexOf("\t");
    const [mode = "", , objectId = ""] = line.slice(0, tab).split(" ");
    const path = line.slice(tab + 1);
    if (mode === MODES.folder) folders.set(path, objectId);
    else entries.set(path, { mode, id: objectId });
  }
  return { entries, folders };
}

export function isSameEntry(left: Entry | undefined, right: Entry | undefined): boolean {
  return left?.id === right?.id && left?.mode === right?.mode;
}

/** Undefined if a partial clone lacks it. */
export async function readBlob({ git }: Checkout, id: string): Promise<Buffer | undefined> {
  const { code, bytes } = await git(["cat-file", "blob", id]);
  return code === 0 ? bytes : undefined;
}
