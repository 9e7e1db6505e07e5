// The public names, and those that only sibling packages need. These may change in any release.

export { attachCell, getDefaultName, openRepoOfCell, type Workspace } from "./attach/attach-cell.js";
export { findClones } from "./attach/clones.js";
export { followMove } from "./attach/follow-move.js";
export { createAttachmentCheck } from "./attach/still-attached.js";
export * from "./index.js";
