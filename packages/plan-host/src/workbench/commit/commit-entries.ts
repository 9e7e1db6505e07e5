import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { GromitError } from "@gromit/errors";
import type { Machine } from "../../contract.js";
import { createGit, type Git } from "../../source/git.js";
import { withTempFolder } from "../../temp-folder.js";
import { type Entries, writeIndexEntries } from "./entries.js";

/** Files in git's folder that forbid a commit. The first three would make it the end of the user's own operation. */
const OBSTACLES = {
  MERGE_HEAD: "A merge is under way",
  CHERRY_PICK_HEAD: "A cherry-pick is under way",
  REVERT_HEAD: "A revert is under way",
  "index.lock": "Another git command has left index.lock in git's folder",
};

const findGitFolder = async (git: Git) => (await git(["rev-parse", "--absolute-git-dir"])).replace(/\n$/, "");

export async function assertCanCommit(git: Git): Promise<void> {
  const folder = await findGitFolder(git);
  for (const [name, problem] of Object.entries(OBSTACLES)) {
    if (existsSync(join(folder, name)))
      throw new GromitError("GIT_FAILED", `${problem}. Nothing was committed.`, {
        remedy: "Finish or abort it first.",
      });
  }
}

interface Request {
  /** The commit to build on. Undefined before the first. */
  readonly parent?: string;
  readonly entries: Entries;
  readonly message: string;
  readonly signal?: AbortSignal;
}

/** Commits the parent's files with these entries, from an index of its own. The user's hooks run, and see that index. */
export async function commitEntries(root: string, request: Request, machine: Machine): Promise<void> {
  const { parent, entries, message, signal } = request;
  const ownIndex = join(await findGitFolder(createGit(root, machine, { signal })), "index");
  await withTempFolder("commit", machine, async (folder) => {
    const index = join(folder, "index");
    const git = createGit(root, machine, { signal, env: { GIT_INDEX_FILE: index } });
    if (parent) {
      // Starting from the user's index spares git from reading every file again.
      if (existsSync(ownIndex)) await cp(ownIndex, index, { preserveTimestamps: true });
      await git(["read-tree", "--reset", "--no-sparse-checkout", parent]);
    }
    await writeIndexEntries(git, entries);
    await git(["commit", "--file=-"], message);
  });
}
