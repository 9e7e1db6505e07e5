export { companionsOf } from "./changes.js";
export { recentChurn } from "./churn.js";
