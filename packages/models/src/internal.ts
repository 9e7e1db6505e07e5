// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { isLocalProvider, listModels } from "./providers/list-models.js";
export { PROVIDER_NAMES } from "./providers/providers.js";
export { withoutKeys } from "./providers/without-keys.js";
