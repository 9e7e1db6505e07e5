export { companionsOf, countChanges, meaningfulCommits } from "./changes.js";
