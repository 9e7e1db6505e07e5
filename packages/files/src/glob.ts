// An entry of its own, so that a program that only writes files loads no glob library.
export type { GlobOptions, PathMatcher, ScopeOptions } from "./contract.js";
export { createGlobMatcher } from "./glob/glob-matcher.js";
export { findGlobProblem } from "./glob/limits.js";
export { createScopeMatcher } from "./glob/scope-matcher.js";
