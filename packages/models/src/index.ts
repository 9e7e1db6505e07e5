export type * from "./contract.js";
export { ModelError } from "./failures/model-error.js";
export { openModel } from "./open-model.js";
export { isLocalProvider, listModels } from "./providers/list-models.js";
export { PROVIDER_NAMES } from "./providers/providers.js";
export { withoutKeys } from "./providers/without-keys.js";
