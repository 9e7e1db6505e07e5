// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { explainProject, routeMessage } from "./model/converse.js";
export { DraftError, draftPatch, draftPatches, repairPatch } from "./model/draft.js";
export { replayDiffs } from "./patches/applied.js";
export { attachPatch, setPatches } from "./patches/attach.js";
export {
  changesToApply,
  listDiffsToCommit,
  markApplying,
  markCommitted,
  recordProof,
} from "./patches/deliver.js";
export { markStale, refreshPatches } from "./patches/drift.js";
export { constrainNode, restrictPaths } from "./steps/constrain.js";
export { challengeDomain, proposeDomain } from "./steps/domain.js";
export { refineNode } from "./steps/refine.js";
export { rejectCandidate, reopenNode, reviveCandidate } from "./steps/reopen.js";
export { listSubtree, nodeDetail } from "./task/read.js";
