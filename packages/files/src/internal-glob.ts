// The public names, and those that only sibling packages need. These may change in any release.

export { createLenientGlobMatcher } from "./glob/lenient-matcher.js";
export * from "./glob.js";
