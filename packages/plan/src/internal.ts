// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { describeUse, MAX_USES_SHOWN } from "./model/context.js";
export { explainProject, routeMessage } from "./model/converse.js";
export { DraftError, draftPatch, repairPatch } from "./model/draft.js";
export { draftPatches } from "./model/draft-batch.js";
export { extendPatch, reviewUses } from "./model/mend-uses.js";
export { choosePromptSize } from "./model/prompt-size.js";
export { reviseWithModel } from "./model/revise.js";
export { hasAllRounds, replayDiffs } from "./patches/applied.js";
export { assertDraftable, attachPatch, setPatches } from "./patches/attach.js";
export {
  changesToApply,
  listDiffsToCommit,
  markApplying,
  markCommitted,
  recordProof,
} from "./patches/deliver.js";
export { markStale, refreshPatches } from "./patches/drift.js";
export { addNode } from "./revising/add-node.js";
export { dropNode } from "./revising/drop-node.js";
export { addRequest, planRequest, withdrawRequest } from "./revising/requests.js";
export { constrainNode, restrictPaths } from "./steps/constrain.js";
export { challengeDomain, proposeDomain } from "./steps/domain.js";
export { refineNode } from "./steps/refine.js";
export { rejectCandidate, reopenNode, reviveCandidate } from "./steps/reopen.js";
export { findFileNode, groupIntoRounds, isDelivered, listNodeDiffs } from "./task/history.js";
export { LIMITS } from "./task/limits.js";
export {
  countOpenWork,
  isUnplanned,
  listInstructions,
  listOpenRequests,
  listOpenUses,
  listUses,
  listUsesInFile,
  type UseObligation,
} from "./task/open-work.js";
export { isDrafted, listSubtree, nodeDetail } from "./task/read.js";
export { changeSchema, waiverSchema } from "./task/schemas.js";
export { findState } from "./task/state.js";
export { checkUses, stampPatches } from "./uses/check.js";
export { draftNodeFor, includeUses } from "./uses/include.js";
export { isDoubtful, waiveUses } from "./uses/waive.js";
