import type { Edit, FileChange } from "@gromit/patch/contract";
import type { BrokenUses, PlanDiff, PlanTask, TrackedUse } from "../contract.js";
import { isDelivered } from "../task/history.js";

/** Moves uses from their places in the changed files to where a person, or a patch, finds them today. */
export function locateInPresentFiles(
  task: PlanTask,
  changes: readonly FileChange[],
  uses: BrokenUses["uses"],
): TrackedUse[] {
  const byNewPath = new Map(changes.map((change) => [change.to ?? change.path, change]));
  const drafted = Object.values(task.diffs).filter((diff) => !isDelivered(diff));
  return uses.flatMap(({ definedIn, ...use }) => {
    const ofFile = drafted.filter(({ path, to }) => path === definedIn || to === definedIn);
    const cause = ofFile.find((diff) => removesWord(diff, use.name)) ?? ofFile[0] ?? drafted[0];
    if (!cause) return [];
    const { path = use.path, edits = [] } = byNewPath.get(use.path) ?? {};
    return { ...use, path, line: findLineBeforeEdits(use.line, edits), brokenBy: cause.id };
  });
}

const removesWord = ({ patch }: PlanDiff, word: string) =>
  patch.split("\n").some((line) => line.startsWith("-") && line.includes(word));

/** A line that an edit wrote is given the place of that edit. */
function findLineBeforeEdits(line: number, edits: readonly Edit[]): number {
  let growth = 0;
  for (const { start, remove, insert } of edits) {
    const intoEdit = line - growth - start;
    if (intoEdit <= 0) break;
    if (intoEdit <= insert.length) return start + Math.max(1, Math.min(intoEdit, remove));
    growth += insert.length - remove;
  }
  return line - growth;
}
