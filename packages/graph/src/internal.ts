// What only sibling packages need. These may change in any release.

export type { BindableCode, BoundFile } from "./binding/code.js";
export { findBrokenCode } from "./changes/broken-uses.js";
export { findUsesAtLines } from "./changes/changed-definitions.js";
export { exploreChange } from "./changes/explore-change.js";
export { findHabits } from "./changes/habits.js";
export type { ChangedVersions, FileVersion } from "./changes/removed-names.js";
export { listNoticingTests } from "./impact/noticing-tests.js";
export { traceReach } from "./impact/trace-reach.js";
export { findLinks } from "./links/find-links.js";
export { NAMED_AFTER_IT } from "./tests/find-tests.js";
export { findReferences } from "./uses/find-references.js";
export { parseTarget } from "./uses/parse-target.js";
export { listCallees, showDefinitions } from "./uses/show-definitions.js";
export type { Target } from "./uses/targets.js";
