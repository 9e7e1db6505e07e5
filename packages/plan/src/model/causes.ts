import { cutText } from "@gromit/text";
import type { PlanTask } from "../contract.js";
import type { UseObligation } from "../task/open-work.js";

const MAX_NAMES = 6;
const MAX_HUNK = 1500;
/** On each side of the line with the name. */
const LINES_AROUND = 12;

/** For each name, the part of the patch that changes it. A model can't mend a use without that. */
export function describeCauses(task: PlanTask, uses: readonly UseObligation[]) {
  const causes = new Map(uses.map(({ use }) => [`${use.brokenBy} ${use.name}`, use]));
  return [...causes.values()].slice(0, MAX_NAMES).flatMap(({ brokenBy, name }) => {
    const diff = task.diffs[brokenBy];
    return diff
      ? { name, path: diff.path, patch: cutText(findDefiningLines(diff.patch, name), MAX_HUNK) }
      : [];
  });
}

/** Of the lines with the name, the least indented is most likely its definition. */
function findDefiningLines(patch: string, name: string): string {
  const lines = patch.split("\n");
  const measureIndent = (at: number) => lines[at]?.slice(1).search(/\S/) ?? 0;
  const [best = 0] = [...lines.keys()]
    .filter((at) => /^[ -]/.test(lines[at] ?? "") && lines[at]?.includes(name))
    .sort((left, right) => measureIndent(left) - measureIndent(right));
  const hunkStart = lines.findLastIndex((line, at) => at <= best && line.startsWith("@@"));
  const hunkEnd = lines.findIndex((line, at) => at > best && line.startsWith("@@"));
  const end = Math.min(best + LINES_AROUND + 1, hunkEnd === -1 ? lines.length : hunkEnd);
  return lines.slice(Math.max(0, hunkStart + 1, best - LINES_AROUND), end).join("\n");
}
