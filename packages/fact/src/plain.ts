// What needs no schema library, for a process that must start quickly.
export { hashOf } from "./identity.js";
export { describeDoctrineGap, describeRule } from "./wording.js";
