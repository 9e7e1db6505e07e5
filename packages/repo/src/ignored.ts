// Without the scanner, for a process that must start quickly.
export { findIgnoredFiles } from "./git/ignored-files.js";
