import { posix } from "node:path";
import { getFolder } from "@gromit/text/internal";
import type { IndexedTree } from "../../contract.js";
import { asObject, type JsonObject, listStrings, mapSpecifier, readJsonFile } from "../json-file.js";

export interface PathAliases {
  readonly baseUrl?: string;
  readonly paths?: { readonly table: JsonObject; readonly folder: string };
}

/** The aliases of each folder that has a tsconfig.json or a jsconfig.json. */
export async function readAliases(tree: IndexedTree): Promise<Map<string, PathAliases>> {
  async function read(path: string, seen: Set<string>): Promise<PathAliases> {
    if (seen.has(path)) return {};
    seen.add(path);
    const config = await readJsonFile(tree, path);
    const folder = getFolder(path);
    let aliases: PathAliases = {};
    // A config with `references` often leaves its aliases to a sibling, such as tsconfig.app.json.
    for (const link of listStrings([config.references, config.extends])) {
      const target = posix.join(folder, link);
      const file = [target, `${target}.json`].find((candidate) => tree.has(candidate));
      if (file) aliases = { ...aliases, ...(await read(file, seen)) };
    }
    const { baseUrl, paths } = asObject(config.compilerOptions);
    if (typeof baseUrl === "string") aliases = { ...aliases, baseUrl: posix.join(folder, baseUrl) };
    return paths ? { ...aliases, paths: { table: asObject(paths), folder } } : aliases;
  }

  const byFolder = new Map<string, PathAliases>();
  for (const path of [...tree.named("jsconfig.json"), ...tree.named("tsconfig.json")]) {
    byFolder.set(getFolder(path), await read(path, new Set()));
  }
  return byFolder;
}

export function aliasTargets({ baseUrl, paths }: PathAliases, specifier: string): string[] {
  const mapped = paths
    ? mapSpecifier(paths.table, specifier).map((to) => posix.join(baseUrl ?? paths.folder, to))
    : [];
  return baseUrl === undefined ? mapped : [...mapped, posix.join(baseUrl, specifier)];
}
