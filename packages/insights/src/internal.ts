// The public names, and those that only sibling packages need. These may change in any release.

export { countChanges } from "./history/changes.js";
export { type Churn, findRecentChurn } from "./history/churn.js";
export * from "./index.js";
export { describeCycles, findCycleCandidates } from "./risks/cycles.js";
export { findHubs } from "./risks/hubs.js";
export type { CycleCandidate, TopLevelName } from "./risks/load-time.js";
export { chooseRisks, findHistoryRisks, type HistoryRisks } from "./risks/risks.js";
export { findUntestedFiles } from "./risks/untested.js";
