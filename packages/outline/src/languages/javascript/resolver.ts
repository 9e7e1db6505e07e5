import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { foldersAbove, getFileName, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { mapSpecifier } from "../json-file.js";
import { listAmdTargets, listBundlerTargets, readBundlerAliases } from "./bundler-aliases.js";
import { findModule, findNamedFile, findPlatformModules } from "./find-module.js";
import { MARKS } from "./indirect-imports.js";
import { matchGlobs } from "./match-globs.js";
import {
  exportTargets,
  isForManyPlatforms,
  type Package,
  privateTargets,
  readPackages,
  splitPackageName,
} from "./packages.js";
import { aliasTargets, readAliases } from "./tsconfig.js";

/** SvelteKit, Nuxt and most Vue apps state these in a generated file or in code, so they are assumed. */
const USUAL_ALIASES = {
  $lib: "src/lib",
  "$lib/*": "src/lib/*",
  "@/*": ["src/*", "app/*", "*"],
  "~/*": ["src/*", "app/*", "*"],
  "~~/*": "*",
};

const PLATFORM_SUFFIXES = [".ios", ".android", ".native", ".web", ".windows", ".macos"];
const RELATIVE = /^\.\.?(?:\/|$)/;

export async function createJavaScriptResolver(tree: IndexedTree): Promise<Resolve> {
  const packages = await readPackages(tree);
  const byFolder = new Map(packages.map((found) => [found.folder, found]));
  // Fixtures may reuse a name. The real package is the shallowest, so it is entered last.
  const deepestFirst = packages.toSorted(
    (left, right) => right.folder.split("/").length - left.folder.split("/").length,
  );
  const byName = new Map<unknown, Package>(deepestFirst.map((found) => [found.manifest.name, found]));
  const aliases = await readAliases(tree, byName);
  const bundlerAliases = await readBundlerAliases(tree, byFolder);
  // A monorepo's shared packages have files for each platform, though only its app names the framework.
  const hasPlatforms = packages.some(isForManyPlatforms);

  function listTargets(from: string, specifier: string): string[] {
    if (RELATIVE.test(specifier)) {
      const target = posix.join(from, "..", specifier);
      const folder = byFolder.get(target.replace(/\/$/, ""));
      return folder ? [target, ...exportTargets(folder, ".")] : [target];
    }
    const own = findNearest(byFolder, from);
    const aliased = aliasTargets(findNearest(aliases, from) ?? {}, specifier);
    const bundled = (findNearest(bundlerAliases, from) ?? []).flatMap((each) =>
      listBundlerTargets(each, specifier),
    );
    if (specifier.startsWith("#"))
      return [...aliased, ...(own ? privateTargets(own, specifier) : []), ...bundled];
    const { name, subpath } = splitPackageName(specifier);
    const sibling = isBuiltin(specifier) ? undefined : byName.get(name);
    const usual = mapSpecifier(USUAL_ALIASES, specifier).map((to) => posix.join(own?.folder ?? ".", to));
    return [...aliased, ...(sibling ? exportTargets(sibling, subpath) : []), ...bundled, ...usual];
  }

  function findFirst(from: string, targets: readonly string[]): string[] {
    for (const target of targets) {
      const file = findModule(tree, target);
      const isLost = !file && targets.length === 1;
      const stated = findNearest(aliases, from)?.moduleSuffixes;
      const suffixes = stated ?? (hasPlatforms || isLost ? PLATFORM_SUFFIXES : []);
      const files = [...(file ? [file] : []), ...findPlatformModules(tree, target, suffixes)];
      if (files.length > 0) return files;
    }
    return [];
  }

  /** Without a manual mock, the runner loads the module itself to make one. */
  function resolveMock(from: string, specifier: string): string[] {
    const real = findFirst(from, listTargets(from, specifier));
    const [module] = real;
    const mocks = module
      ? [posix.join(getFolder(module), "__mocks__", getFileName(module).replace(/\.\w+$/, ""))]
      : foldersAbove(from).map((folder) => posix.join(folder, "__mocks__", specifier.replace(/^node:/, "")));
    const manual = findFirst(from, mocks);
    return manual.length > 0 ? manual : real;
  }

  function resolveGlobs(from: string, globs: string): string[] {
    const root = findNearest(byFolder, from)?.folder ?? ".";
    return matchGlobs(tree, globs.split("\n"), (glob) =>
      glob.startsWith("/") ? [posix.join(root, glob)] : listTargets(from, glob),
    );
  }

  function resolveAmd(from: string, written: string): string[] {
    const id = removeLoaders(written);
    return findFirst(from, [
      ...listTargets(from, id),
      ...(RELATIVE.test(id) ? [] : listAmdTargets(tree, from, id)),
    ]);
  }

  function resolveFile(from: string, path: string): string[] {
    const root = findNearest(byFolder, from)?.folder ?? ".";
    const places = path.startsWith("/") ? [posix.join(root, "public"), root] : [getFolder(from)];
    return places
      .flatMap((place) => findNamedFile(tree, posix.join(place, removeLoaders(path))) ?? [])
      .slice(0, 1);
  }

  const resolversByMark = new Map<string, (from: string, specifier: string) => string[]>([
    [MARKS.mock, resolveMock],
    [MARKS.glob, resolveGlobs],
    [MARKS.amd, resolveAmd],
    [MARKS.file, resolveFile],
  ]);

  return (from, { specifier }) => {
    const mark = specifier.slice(0, specifier.indexOf("!") + 1);
    const resolveMarked = resolversByMark.get(mark);
    if (resolveMarked) return resolveMarked(from, specifier.slice(mark.length));
    return findFirst(from, listTargets(from, removeLoaders(specifier)));
  };
}

function findNearest<Value>(byFolder: ReadonlyMap<string, Value>, path: string): Value | undefined {
  const folder = byFolder.size > 0 ? foldersAbove(path).find((each) => byFolder.has(each)) : undefined;
  return folder === undefined ? undefined : byFolder.get(folder);
}

/** Bundlers allow loaders and a query, as in "worker-loader!./a.js" and "./a.js?url". */
function removeLoaders(specifier: string): string {
  return specifier.slice(specifier.lastIndexOf("!") + 1).replace(/\?.*/, "");
}
