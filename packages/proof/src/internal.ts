// The public names, and those that only sibling packages need. These may change in any release.

export { findNamedCommands, isNarrowedFrom, listHidden } from "./declared/hidden-commands.js";
export { createLastRunFinder } from "./declared/last-run.js";
export { type WeighedCommands, weighCommands } from "./declared/weigh-commands.js";
export * from "./index.js";
