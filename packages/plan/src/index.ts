export type * from "./contract.js";
export { crystallizeNode, refineWithModel } from "./model/develop.js";
export { OPERATIONS } from "./model/operations.js";
export { selectCandidate } from "./steps/domain.js";
export { createPlanTask } from "./task/create.js";
export { planTree } from "./task/read.js";
export { approachSchema, childSchema, planTaskSchema, verdictSchema } from "./task/schemas.js";
