import { isGromitError } from "@gromit/errors";
import type { Edit, FileChange } from "@gromit/patch/contract";
import { indexBy, splitLines } from "@gromit/text/internal";
import type { Host, PlanTask, TrackedUse } from "../contract.js";
import { isDelivered } from "../task/history.js";
import { listUses } from "../task/open-work.js";
import { isDrafted } from "../task/read.js";

/** The uses that applied patches broke, and whose lines still read as they did. `changes` are the drafted ones. */
export async function followDeliveredUses(
  task: PlanTask,
  changes: readonly FileChange[],
  host: Host,
): Promise<TrackedUse[]> {
  const { diffs } = task;
  const unmended = listUses(task)
    .map(({ use }) => use)
    .filter(({ brokenBy, mendedBy = "" }) => isDelivered(diffs[brokenBy]) && !isDelivered(diffs[mendedBy]));

  const followed: TrackedUse[] = [];
  for (const [oldPath, uses] of indexBy(unmended, (use) => [use.path])) {
    const path =
      Object.values(diffs).find((diff) => isDelivered(diff) && diff.path === oldPath)?.to ?? oldPath;
    const lines = await readLines(path, host);
    const change = changes.find((each) => each.path === path);
    const taken = new Set<string>();
    for (const { mendedBy: knownMender = "", ...use } of uses) {
      const line = findNearestCopy(lines, use, (at) => !taken.has(`${at} ${use.name}`));
      if (line === undefined) continue;
      taken.add(`${line} ${use.name}`);
      const moved = { ...use, path, line };
      const mendedBy = knownMender in diffs ? knownMender : change && findMender(task, moved);
      followed.push({ ...moved, ...(mendedBy && { mendedBy }) });
    }
  }
  return followed;
}

/** As memory quotes them: trimmed, and without secrets. */
async function readLines(path: string, { source }: Host): Promise<string[]> {
  const text = await source
    ?.read(path)
    .catch((error) => (isGromitError(error, "FILE_UNREADABLE") ? undefined : Promise.reject(error)));
  if (text === undefined) return [];
  return splitLines(source?.redact?.(text, path) ?? text).map((line) => line.trim());
}

function findNearestCopy(
  lines: readonly string[],
  { text, line }: TrackedUse,
  isFree: (line: number) => boolean,
): number | undefined {
  const uncut = text.replace(/^…|…$/g, "");
  const isCopy = (each: string) => (uncut === text ? each === text : each.includes(uncut));
  const copies = lines.flatMap((each, at) => (isCopy(each) && isFree(at + 1) ? at + 1 : []));
  return copies.sort((left, right) => Math.abs(left - line) - Math.abs(right - line))[0];
}

/** The drafted diff that changes a use's lines. */
function findMender({ diffs, nodes }: PlanTask, { path, line, lineCount }: TrackedUse): string | undefined {
  const lastLine = line + lineCount - 1;
  const touchesUse = ({ start, remove }: Edit) => start < lastLine && start + remove >= line;
  return Object.values(diffs).find(
    (diff) =>
      diff.path === path &&
      !isDelivered(diff) &&
      isDrafted(nodes[diff.nodeId]) &&
      diff.edits.some(touchesUse),
  )?.id;
}
