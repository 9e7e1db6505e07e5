import { shortHash } from "@gromit/fact/internal/plain";
import { readChanges } from "./changes/read-changes.js";
import type { Environment, Repo } from "./contract.js";
import { listAllFiles } from "./git/all-files.js";
import { openCheckout, resolveCommit } from "./git/checkout.js";
import { readCloneExtent } from "./git/clone-extent.js";
import { resolveHead } from "./git/head.js";
import { readHistory } from "./git/history.js";
import { listPaths, listTrackedAndUntracked } from "./git/list-paths.js";
import { takeSnapshot } from "./scan/snapshot.js";

/** Opens the work tree around `path`, which may be any file or folder in it. git is started with `env`. */
export async function openRepo(path: string, { env }: { env: Environment }): Promise<Repo> {
  const checkout = await openCheckout(path, env);
  const { root, gitDir, commonDir, git } = checkout;
  const head = () => resolveHead(checkout);

  return {
    root,
    gitDir,
    commonDir,
    head,
    paths: async () => (await listPaths(checkout)).paths.map((listed) => listed.path),
    changes: (snapshot, base, options) => readChanges(checkout, snapshot, { ...options, base }),
    hasCommit: async (sha) => isObjectId(sha) && (await resolveCommit(git, sha)) !== null,

    snapshot(options = {}) {
      const fromGit = Promise.all([listTrackedAndUntracked(checkout, options.signal), head()]);
      return takeSnapshot({ root, fromGit }, options);
    },

    listAllFiles: () => listAllFiles(checkout),

    async remotes() {
      const { stdout } = await git(["config", "--local", "--null", "--get-regexp", "^remote\\..*\\.url$"]);
      // Each entry is a key, a line end and a value.
      return stdout.split("\0").flatMap((entry) => entry.split("\n")[1] ?? []);
    },

    async history(head, options) {
      if (head === null || !isObjectId(head)) return [];
      return readHistory(git, head, { ...options, extent: readCloneExtent(commonDir) });
    },

    async historyDepth() {
      const { shallowCuts, promisorFiles } = readCloneExtent(commonDir);
      return shortHash([...shallowCuts, ...promisorFiles].join("\n"));
    },
  };
}

/** Anything else could be taken by git for an option. */
function isObjectId(text: string): boolean {
  return /^[0-9a-f]{7,64}$/.test(text);
}
