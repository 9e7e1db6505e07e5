export type * from "./contract.js";
export { ModelError } from "./failures/model-error.js";
export { openModel } from "./open-model.js";
