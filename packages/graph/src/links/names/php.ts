import type { CodeReader } from "../code-reader.js";
import { findFolderWith, findNearest } from "../paths.js";
import { findMatches, type Source } from "../source/source.js";

/** The full name that each `use` of a file gives a short one to. */
export function readPhpAliases(source: Source): Map<string, string> {
  const aliases = new Map<string, string>();
  for (const { 1: clause = "" } of findMatches(source, /^use ([^;]*)/gm)) {
    const brace = clause.indexOf("{");
    const prefix = clause.slice(0, Math.max(brace, 0));
    const items = clause.slice(brace + 1).split(/[,}]/);
    for (const item of items) {
      const [name = "", , alias] = item.trim().split(/\s+/);
      aliases.set(alias ?? getShortName(name), prefix + name);
    }
  }
  return aliases;
}

export function expandPhpName(aliases: ReadonlyMap<string, string>, name: string): string {
  const [first = ""] = name.split("\\", 1);
  return first === "" ? name : (aliases.get(first) ?? first) + name.slice(first.length);
}

export function getShortName(name: string): string {
  return name.slice(name.lastIndexOf("\\") + 1);
}

/** The file of a class in the same Composer package. Older routes leave out the controllers' namespace. */
export async function findPhpClass(
  code: CodeReader,
  from: string,
  name: string,
): Promise<string | undefined> {
  const shortName = getShortName(name);
  const wanted = name.startsWith("\\") ? name : `\\${name}`;
  const findPackage = (path: string) => findFolderWith(code, path, ["composer.json"]);
  const matches: string[] = [];
  for (const path of code.listFilesWithStem(shortName)) {
    if (!path.endsWith(".php") || findPackage(path) !== findPackage(from)) continue;
    const namespace = /\bnamespace ([\w\\]+)/.exec((await code.readSource(path)).mask)?.[1];
    const fullName = namespace ? `\\${namespace}\\${shortName}` : `\\${shortName}`;
    if (fullName === wanted || fullName.endsWith(`\\Controllers${wanted}`)) matches.push(path);
  }
  return findNearest(from, matches);
}
