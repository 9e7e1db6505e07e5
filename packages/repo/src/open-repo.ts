import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isAbsent } from "@gromit/errors";
import { hashOf } from "@gromit/fact";
import { splitLines } from "@gromit/text";
import type { Environment, Repo } from "./contract.js";
import { listAllFiles } from "./git/all-files.js";
import { readChanges } from "./git/changes.js";
import { readHistory } from "./git/history.js";
import { listPaths } from "./git/list-paths.js";
import { locate } from "./git/locate.js";
import { createGit } from "./git/run-git.js";
import { takeSnapshot } from "./scan/snapshot.js";

/** Opens the work tree around `path`, which may be any file or folder in it. git is started with `env`. */
export async function openRepo(path: string, { env }: { env: Environment }): Promise<Repo> {
  const { root, gitDir, commonDir } = await locate(path, env);
  const git = createGit(root, env);

  async function commitAt(revision: string): Promise<string | null> {
    const { code, stdout } = await git(["rev-parse", "--quiet", "--verify", `${revision}^{commit}`]);
    return code === 0 ? stdout.trim() : null;
  }

  const shallowCuts = () =>
    readFile(join(commonDir, "shallow"), "utf8").catch((error) =>
      isAbsent(error) ? "" : Promise.reject(error),
    );

  return {
    root,
    gitDir,
    commonDir,
    head: () => commitAt("HEAD"),
    paths: async () => (await listPaths(git)).paths.map((listed) => listed.path),
    changes: (snapshot, base) => readChanges({ git, root, gitDir }, snapshot, base),
    hasCommit: async (sha) => isObjectId(sha) && (await commitAt(sha)) !== null,
    historyDepth: async () => hashOf(await shallowCuts()),

    snapshot: (options = {}) =>
      takeSnapshot(
        { root, listing: Promise.all([commitAt("HEAD"), listPaths(git, options.signal)]) },
        options,
      ),

    listAllFiles: () => listAllFiles(git, root),

    async remotes() {
      const { stdout } = await git(["config", "--local", "--null", "--get-regexp", "^remote\\..*\\.url$"]);
      // Each entry is a key, a line end and a value.
      return stdout.split("\0").flatMap((entry) => entry.split("\n")[1] ?? []);
    },

    async history(head, options) {
      if (head === null || !isObjectId(head)) return [];
      return readHistory(git, head, { ...options, cutAt: splitLines(await shallowCuts()) });
    },
  };
}

/** Anything else could be taken by git for an option. */
function isObjectId(text: string): boolean {
  return /^[0-9a-f]{7,64}$/.test(text);
}
