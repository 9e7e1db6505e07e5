import { posix } from "node:path";
import { getFolder } from "@gromit/text/internal";
import type { IndexedTree } from "../../contract.js";
import { asObject, type JsonObject, listStrings, mapSpecifier, readJsonFile } from "../json-file.js";
import { type Package, splitPackageName } from "./packages.js";

export interface PathAliases {
  readonly baseUrl?: string;
  readonly paths?: { readonly table: JsonObject; readonly folder: string };
  readonly moduleSuffixes?: readonly string[];
  /** The folder of the configuration that inherits all the others. */
  readonly configFolder?: string;
}

const CONFIG_FOLDER = /^\$\{configDir\}/;

/** The aliases of each folder that has a tsconfig.json or a jsconfig.json. */
export async function readAliases(
  tree: IndexedTree,
  packagesByName: ReadonlyMap<unknown, Package>,
): Promise<Map<string, PathAliases>> {
  function findConfig(folder: string, link: string): string | undefined {
    const installed = link.replace(/^(?:\.\.?\/)*node_modules\//, "");
    const { name, subpath } = splitPackageName(installed);
    const shared = packagesByName.get(name);
    const targets = [...(shared ? listSharedConfigs(shared, subpath) : []), posix.join(folder, link)];
    return targets.flatMap((target) => [target, `${target}.json`]).find((candidate) => tree.has(candidate));
  }

  async function read(path: string, configFolder: string, seen: Set<string>): Promise<PathAliases> {
    if (seen.has(path)) return {};
    seen.add(path);
    const config = await readJsonFile(tree, path);
    const folder = getFolder(path);
    let aliases: PathAliases = { configFolder };
    // A config with `references` often leaves its aliases to a sibling, such as tsconfig.app.json.
    for (const link of listStrings([config.references, config.extends])) {
      const file = findConfig(folder, link.replaceAll("\\", "/"));
      if (file) aliases = { ...aliases, ...(await read(file, configFolder, seen)) };
    }
    const { baseUrl, paths, moduleSuffixes } = asObject(config.compilerOptions);
    return {
      ...aliases,
      ...(typeof baseUrl === "string" && { baseUrl: joinPath(baseUrl, folder, configFolder) }),
      ...(paths !== undefined && { paths: { table: asObject(paths), folder } }),
      ...(moduleSuffixes !== undefined && { moduleSuffixes: listStrings(moduleSuffixes).filter(Boolean) }),
    };
  }

  const byFolder = new Map<string, PathAliases>();
  for (const path of [...tree.named("jsconfig.json"), ...tree.named("tsconfig.json")]) {
    byFolder.set(getFolder(path), await read(path, getFolder(path), new Set()));
  }
  return byFolder;
}

export function aliasTargets(
  { baseUrl, paths, configFolder = "." }: PathAliases,
  specifier: string,
): string[] {
  const mapped = paths
    ? mapSpecifier(paths.table, specifier).map((to) => joinPath(to, baseUrl ?? paths.folder, configFolder))
    : [];
  return baseUrl === undefined ? mapped : [...mapped, posix.join(baseUrl, specifier)];
}

/** Where a package of the workspace keeps the configuration that `extends` names. */
function listSharedConfigs({ folder, manifest }: Package, subpath: string): string[] {
  const exported = mapSpecifier(asObject(manifest.exports), subpath);
  const main =
    subpath === "."
      ? listStrings([manifest.tsconfig, typeof manifest.exports === "string" && manifest.exports])
      : [];
  const stated = [...exported, ...main].filter((target) => target.endsWith(".json"));
  return [...stated, subpath, posix.join(subpath, "tsconfig.json")].map((target) =>
    posix.join(folder, target),
  );
}

function joinPath(written: string, base: string, configFolder: string): string {
  const path = written.replaceAll("\\", "/");
  return posix.join(CONFIG_FOLDER.test(path) ? configFolder : base, path.replace(CONFIG_FOLDER, "."));
}
