export type * from "./contract.js";
export { runProcess } from "./run-process.js";
