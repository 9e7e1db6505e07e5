export type * from "./contract.js";
export { createResolver } from "./resolver.js";
export { saveExtractors } from "./save-extractors.js";
export { loadProviderSettings, loadSettings, settingsSchema } from "./settings.js";
