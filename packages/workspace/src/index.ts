export type * from "./contract.js";
export { createResolver } from "./resolver.js";
export { saveExtractors } from "./save-extractors.js";
export { saveTable } from "./save-table.js";
export { loadProviderSettings, loadSettings, readSettings, settingsSchema } from "./settings.js";
