import { parse } from "jsonc-parser";
import type { FileTree } from "../contract.js";

export type JsonObject = Readonly<Record<string, unknown>>;

export function asObject(value: unknown): JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as JsonObject) : {};
}

/** Every string in a value, however deep, in order. */
export function listStrings(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(listStrings) : [];
}

/** Tolerant: what can be read of a malformed file still helps. Reporting it is the extractors' job. */
export async function readJsonFile(tree: FileTree, path: string): Promise<JsonObject> {
  const text = (await tree.readText(path)) ?? "";
  try {
    return asObject(parse(text, [], { allowTrailingComma: true }));
  } catch {
    return {};
  }
}

/** The targets of the most specific key that matches, in an `exports`, `imports` or `paths` table. */
export function mapSpecifier(table: JsonObject, specifier: string): string[] {
  if (Object.hasOwn(table, specifier)) return listStrings(table[specifier]);
  const keys = Object.keys(table).sort((left, right) => right.indexOf("*") - left.indexOf("*"));
  for (const key of keys) {
    const [before = "", after] = key.split("*");
    if (after === undefined || !specifier.startsWith(before) || !specifier.endsWith(after)) continue;
    const middle = specifier.slice(before.length, specifier.length - after.length);
    return listStrings(table[key]).map((target) => target.replaceAll("*", () => middle));
  }
  return [];
}
