import { posix } from "node:path";
import { getFolder } from "@gromit/text/internal";
import type { IndexedTree } from "../../contract.js";
import { asObject, type JsonObject, listStrings, mapSpecifier, readJsonFile } from "../json-file.js";

export interface Package {
  readonly folder: string;
  readonly manifest: JsonObject;
}

const PLATFORM_FRAMEWORKS = ["react-native", "react-native-web", "expo", "@nativescript/core"];
const BUILD_FOLDER = /^(?:\.\/)?(?:dist|lib|build|out)(?:\/(?:esm?|cjs|types|src))?\//;
const BUILT_SUFFIX = /(?:\.d)?\.[cm]?[jt]s$/;

export async function readPackages(tree: IndexedTree): Promise<Package[]> {
  const paths = tree.named("package.json").filter((path) => !path.includes("node_modules/"));
  return Promise.all(
    paths.map(async (path) => ({ folder: getFolder(path), manifest: await readJsonFile(tree, path) })),
  );
}

/** "@a/b/c" is the subpath "./c" of the package "@a/b". */
export function splitPackageName(specifier: string): { name: string; subpath: string } {
  const [, name = "", rest = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/s.exec(specifier) ?? [];
  return { name, subpath: `.${rest}` };
}

/** Whether its bundler picks among files such as `a.ios.js` and `a.android.js`. */
export function isForManyPlatforms({ manifest }: Package): boolean {
  const tables = [manifest.dependencies, manifest.devDependencies, manifest.peerDependencies].map(asObject);
  return PLATFORM_FRAMEWORKS.some((name) => tables.some((table) => name in table));
}

/** Where the code for a subpath ("." or "./x") may be, best first. Sources come before what is built from them. */
export function exportTargets({ folder, manifest }: Package, subpath: string): string[] {
  const table = asObject(manifest.exports);
  const hasSubpaths = Object.keys(table).some((key) => key.startsWith("."));
  const stated = [
    ...mapSpecifier(hasSubpaths ? table : { ".": manifest.exports }, subpath),
    ...(subpath === "."
      ? listStrings([manifest.source, manifest.module, manifest.main, manifest.types])
      : []),
  ];
  const targets = [
    ...stated.filter((target) => /^(?:\.\/)?src\//.test(target)),
    ...stated.filter((target) => BUILD_FOLDER.test(target)).map(toSource),
    posix.join("src", subpath),
    ...stated,
    subpath,
  ];
  return targets.map((target) => posix.join(folder, target));
}

/** The same for a `#name` in the package's own `imports`. */
export function privateTargets({ folder, manifest }: Package, specifier: string): string[] {
  const stated = mapSpecifier(asObject(manifest.imports), specifier);
  return [...stated, ...stated.map(toSource)].map((target) => posix.join(folder, target));
}

function toSource(target: string): string {
  return target.replace(BUILD_FOLDER, "src/").replace(BUILT_SUFFIX, "");
}
