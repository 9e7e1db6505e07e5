import { GromitError } from "@gromit/errors";
import { groupIntoRounds, type PlanDiff } from "@gromit/plan/internal";
import { listSome } from "@gromit/text/internal";
import type { Commit, Machine } from "../../contract.js";
import { createGit, type Git } from "../../source/git.js";
import { assertCanCommit, commitEntries } from "./commit-entries.js";
import {
  type Entries,
  type Entry,
  type IndexEntry,
  isSameEntry,
  listIgnored,
  readHead,
  readIndexEntries,
  readTreeEntries,
  writeIndexEntries,
} from "./entries.js";
import { type FileDiffs, replayRounds } from "./replay-file.js";

interface Request {
  readonly diffs: readonly PlanDiff[];
  readonly message: string;
  readonly signal?: AbortSignal;
}

interface Versions {
  readonly head: Entries;
  readonly index: ReadonlyMap<string, IndexEntry>;
}

/**
 * Makes the diffs in HEAD's version of their files, and commits that. They are made in the staged version too,
 * so what the user had staged is still all that differs from HEAD. The work tree isn't touched.
 */
export async function commitDiffs(root: string, request: Request, machine: Machine): Promise<Commit> {
  const { diffs, message, signal } = request;
  const git = createGit(root, machine, { signal });
  await assertCanCommit(git);

  const paths = [...new Set(diffs.flatMap(({ path, to = path }) => [path, to]))];
  // What git ignores is often ignored for holding secrets.
  const ignored = await listIgnored(git, paths);
  const parent = await readHead(git);
  const before = {
    head: await readTreeEntries(git, parent, paths),
    index: await readIndexEntries(git, paths),
  };
  const { toCommit, toStage } = await replayAll(
    git,
    groupIntoRounds(leaveOutIgnored(diffs, ignored)),
    before,
  );
  if (toCommit.size === 0) {
    throw ignored.length > 0
      ? refuseCommit(
          `Git ignores ${listSome(ignored, 5)}`,
          "To commit an ignored file, first run `git add --force` on it.",
        )
      : refuseCommit(`HEAD already has the plan's change to ${listSome(paths, 5)}`, "Nothing is needed.");
  }

  // Without the signal, since a commit may have been made even if git was then stopped in a hook.
  const finishingGit = createGit(root, machine);
  let sha: string | undefined;
  try {
    await commitEntries(root, { parent, entries: toCommit, message, signal }, machine);
  } finally {
    sha = await readHead(finishingGit);
    if (sha !== parent) {
      // A hook may have changed what was committed, so that is read back.
      const committed = await readTreeEntries(finishingGit, sha, paths);
      await updateIndex(finishingGit, { toCommit, toStage, committed }, before.index);
    }
  }
  return { sha: sha ?? "", paths: [...toCommit.keys()], ignored };
}

/** The diffs as git sees them. To it, a file that moves to an ignored path is deleted. */
function leaveOutIgnored(diffs: readonly PlanDiff[], ignored: readonly string[]): PlanDiff[] {
  return diffs
    .filter(({ path }) => !ignored.includes(path))
    .map((diff) =>
      diff.to !== undefined && ignored.includes(diff.to)
        ? { ...diff, action: "delete", to: undefined }
        : diff,
    );
}

async function replayAll(git: Git, files: readonly (readonly FileDiffs[])[], { head, index }: Versions) {
  const toCommit = new Map<string, Entry | undefined>();
  const toStage = new Map<string, Entry | undefined>();
  for (const rounds of files) {
    const diffs = rounds.flat();
    const paths = diffs.flatMap(({ path, to = path }) => [path, to]);
    const [path = ""] = paths;
    if (index.get(path)?.isUnmerged) throw refuseCommit(`${path} has a conflict`, "Resolve it first.");

    const inHead = await replayRounds(git, rounds, head);
    if (!inHead) {
      throw refuseCommit(
        `The plan's change to ${path} can't be separated from your uncommitted work there`,
        "Commit both with git, or commit your own part first with `git add --patch`.",
      );
    }
    for (const [each, entry] of inHead) if (!isSameEntry(entry, head.get(each))) toCommit.set(each, entry);

    const hasStagedWork = paths.some((each) => !isSameEntry(index.get(each), head.get(each)));
    // The staged version of a deleted file may be the only one left.
    if (hasStagedWork && diffs.at(-1)?.action === "delete") continue;
    const inIndex = hasStagedWork ? await replayRounds(git, rounds, index) : inHead;
    if (!inIndex) {
      throw refuseCommit(
        `What you have staged in ${path} clashes with the plan's change`,
        "Commit or unstage that first.",
      );
    }
    for (const [each, entry] of inIndex) toStage.set(each, entry);
  }
  return { toCommit, toStage };
}

async function updateIndex(
  git: Git,
  { toCommit, toStage, committed }: Record<"toCommit" | "toStage" | "committed", Entries>,
  index: Versions["index"],
): Promise<void> {
  const updates = new Map<string, Entry | undefined>();
  for (const [path, staged] of toStage) {
    const hasNothingElse = toCommit.has(path) && isSameEntry(staged, toCommit.get(path));
    const entry = hasNothingElse ? committed.get(path) : staged;
    if (!isSameEntry(entry, index.get(path))) updates.set(path, entry);
  }
  await writeIndexEntries(git, updates);
  for (const [path, entry] of updates) {
    const flags = entry ? (index.get(path)?.flags ?? []) : [];
    for (const flag of flags) await git(["update-index", flag, "--", path]);
  }
}

const refuseCommit = (problem: string, remedy: string) =>
  new GromitError("PATCH_INVALID", `${problem}. Nothing was committed.`, { remedy });
