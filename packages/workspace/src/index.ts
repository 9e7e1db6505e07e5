export type * from "./contract.js";
export { createResolver } from "./resolver.js";
export { loadSettings, settingsSchema } from "./settings.js";
