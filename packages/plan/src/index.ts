export type * from "./contract.js";
export { explainProject, routeMessage } from "./model/converse.js";
export { crystallizeNode, refineWithModel } from "./model/develop.js";
export { DraftError, draftPatch, draftPatches, repairPatch } from "./model/draft.js";
export { OPERATIONS } from "./model/operations.js";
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
export { challengeDomain, proposeDomain, selectCandidate } from "./steps/domain.js";
export { refineNode } from "./steps/refine.js";
export { rejectCandidate, reopenNode, reviveCandidate } from "./steps/reopen.js";
export { createPlanTask } from "./task/create.js";
export { nodeDetail, planTree, subtreeOf } from "./task/read.js";
export { approachSchema, childSchema, planTaskSchema, verdictSchema } from "./task/schemas.js";
