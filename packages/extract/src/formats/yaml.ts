import type { Parse } from "./parsed.js";

/** The library is slow to load, and needed only when a YAML file has changed. */
export const parseYaml: Parse = async (text) => (await import("./yaml-document.js")).parseYamlDocument(text);
