// The side that runs on a plugin's own thread.
export { serveExtractor } from "./serve/serve-extractor.js";
export { servePlugin } from "./serve/serve-plugin.js";
