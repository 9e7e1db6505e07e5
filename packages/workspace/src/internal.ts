// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { saveExtractors } from "./save-extractors.js";
export { saveTable } from "./save-table.js";
export { loadProviderSettings, readSettings } from "./settings.js";
