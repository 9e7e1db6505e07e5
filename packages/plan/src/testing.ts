import { changeBetween, formatDiff } from "@gromit/patch/internal";
import * as plan from "./internal.js";

/** A plan with one patch, from `before` to `after`. Setting `text` changes the file under it. */
export async function planFile(before: string, after: string | undefined, path = "f") {
  const file = { text: before };
  const host = { source: { read: async () => file.text } };
  const root = { nodeId: "root" };
  let task = plan.createPlanTask({ id: "t", objective: "Change it", basisRevision: "" });
  task = plan.proposeDomain(task, {
    ...root,
    candidates: [{ label: "a", rationale: "b", touchedPaths: [] }],
  });
  task = plan.challengeDomain(task, { ...root, verdict: { kind: "accept" } });
  task = plan.selectCandidate(task, { ...root, candidateId: "c1" });
  task = await plan.refineNode(task, { ...root, children: [{ kind: "file", path, reason: "Change it" }] });
  const [nodeId = ""] = plan.planTree(task).childIds;
  const patch = formatDiff(changeBetween({ path, before, after }));
  task = await plan.attachPatch(task, { nodeId, patch }, host);
  return Object.assign(file, { host, task });
}
