// The public names, and those that only sibling packages need. These may change in any release.

export { assertLanguagePack } from "./check-pack.js";
export * from "./index.js";
export { collectLinks, listLinkedPaths, resolveThroughLinks } from "./linked-paths.js";
