import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { foldersAbove } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { mapSpecifier } from "../json-file.js";
import { exportTargets, type Package, privateTargets, readPackages } from "./packages.js";
import { aliasTargets, readAliases } from "./tsconfig.js";

const EXTENSIONS = [
  ".ts",
  ".tsx",
  ".mts",
  ".cts",
  ".js",
  ".jsx",
  ".mjs",
  ".cjs",
  ".d.ts",
  ".json",
  ".vue",
  ".svelte",
];

/** TypeScript imports name the file that will be emitted. */
const SOURCES_OF: Record<string, readonly string[]> = {
  ".js": [".ts", ".tsx", ".jsx", ".d.ts"],
  ".jsx": [".tsx"],
  ".mjs": [".mts", ".d.mts"],
  ".cjs": [".cts", ".d.cts"],
};

/** SvelteKit, Nuxt and most Vue apps state these in a generated file or in code, so they are assumed. */
const USUAL_ALIASES = {
  $lib: "src/lib",
  "$lib/*": "src/lib/*",
  "@/*": ["src/*", "app/*", "*"],
  "~/*": ["src/*", "app/*", "*"],
  "~~/*": "*",
};

export async function createJavaScriptResolver(tree: IndexedTree): Promise<Resolve> {
  const aliases = await readAliases(tree);
  const packages = await readPackages(tree);
  const byFolder = new Map(packages.map((found) => [found.folder, found]));
  // Fixtures may reuse a name. The real package is the shallowest, so it is entered last.
  const deepestFirst = packages.toSorted(
    (left, right) => right.folder.split("/").length - left.folder.split("/").length,
  );
  const byName = new Map<unknown, Package>(deepestFirst.map((found) => [found.manifest.name, found]));

  function findFile(target: string): string | undefined {
    const path = target.replace(/\/$/, "");
    const extension = posix.extname(path);
    const stem = path.slice(0, path.length - extension.length);
    const index = posix.join(path, "index");
    return [
      path,
      ...(SOURCES_OF[extension] ?? []).map((source) => stem + source),
      ...EXTENSIONS.map((added) => path + added),
      ...EXTENSIONS.map((added) => index + added),
    ].find((candidate) => tree.has(candidate));
  }

  function listTargets(from: string, specifier: string): string[] {
    if (/^\.\.?(?:\/|$)/.test(specifier)) {
      const target = posix.join(from, "..", specifier);
      const folder = byFolder.get(target.replace(/\/$/, ""));
      return folder ? [target, ...exportTargets(folder, ".")] : [target];
    }
    const nearest = <T>(table: Map<string, T>) =>
      foldersAbove(from).flatMap((folder) => table.get(folder) ?? [])[0];
    const aliased = aliasTargets(nearest(aliases) ?? {}, specifier);
    if (specifier.startsWith("#")) {
      const own = nearest(byFolder);
      return [...aliased, ...(own ? privateTargets(own, specifier) : [])];
    }
    const [, name, subpath] = /^((?:@[^/]+\/)?[^/]+)(.*)$/s.exec(specifier) ?? [];
    const sibling = name && !isBuiltin(specifier) ? byName.get(name) : undefined;
    const usual = mapSpecifier(USUAL_ALIASES, specifier).map((to) =>
      posix.join(nearest(byFolder)?.folder ?? ".", to),
    );
    return [...aliased, ...(sibling ? exportTargets(sibling, `.${subpath}`) : []), ...usual];
  }

  return (from, { specifier }) => {
    // Bundlers allow a query, as in "./worker.js?url".
    for (const target of listTargets(from, specifier.replace(/\?.*/, ""))) {
      const file = findFile(target);
      if (file) return [file];
    }
    return [];
  };
}
