import { type PlanDiff, replayDiffs } from "@gromit/plan/internal";
import type { Git } from "../../source/git.js";
import { type Entries, readBlob, writeBlob } from "./entries.js";

const PLAIN_FILE = "100644";

/** The applied diffs of one file. Only a file that is modified in place can have several. */
export type FileDiffs = readonly [PlanDiff, ...PlanDiff[]];

/**
 * What a file's diffs make of one version of the repository, which is HEAD or the index. Undefined if that
 * version lacks the file or the lines that they change.
 */
export async function replayFile(git: Git, diffs: FileDiffs, version: Entries): Promise<Entries | undefined> {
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
