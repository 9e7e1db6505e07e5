import { type PlanDiff, replayDiffs } from "@gromit/plan/internal";
import type { Git } from "../../source/git.js";
import { type Entries, type Entry, readBlob, writeBlob } from "./entries.js";

const PLAIN_FILE = "100644";

/** One round of a file's applied diffs. Only a file that is modified in place can have several. */
export type FileDiffs = readonly [PlanDiff, ...PlanDiff[]];

/** As `replayFile`, for rounds of diffs, each of which builds on the one before. */
export async function replayRounds(
  git: Git,
  rounds: readonly FileDiffs[],
  version: Entries,
): Promise<Entries | undefined> {
  const present = new Map(version);
  const changed = new Map<string, Entry | undefined>();
  for (const diffs of rounds) {
    const entries = await replayFile(git, diffs, present);
    if (!entries) return undefined;
    for (const [path, entry] of entries) {
      changed.set(path, entry);
      if (entry) present.set(path, entry);
      else present.delete(path);
    }
  }
  return changed;
}

/**
 * What a file's diffs make of one version of the repository, which is HEAD or the index. Undefined if that
 * version lacks the file or the lines that they change.
 */
async function replayFile(git: Git, diffs: FileDiffs, version: Entries): Promise<Entries | undefined> {
  const [{ path, to = path, action }] = diffs;
  if (action === "delete") return new Map([[path, undefined]]);
  if (to !== path && version.has(path) && version.has(to)) return undefined;

  // It is at its new path if the user has staged the rename.
  const source = version.has(path) ? path : to;
  const entry = version.get(source);
  if (!entry && action !== "create") return undefined;
  const blob = entry ? await readBlob(git, source, entry.id) : { text: "", isFiltered: true };
  const text = blob && replayDiffs(diffs, blob.text);
  if (!blob || text === undefined) return undefined;

  const id = await writeBlob(git, to, { ...blob, text });
  return new Map([
    [path, undefined],
    [to, { mode: entry?.mode ?? PLAIN_FILE, id }],
  ]);
}
