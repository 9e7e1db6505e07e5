import { posix } from "node:path";
import type { IndexedTree } from "../../contract.js";

const SCRIPT_EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];
const EXTENSIONS = [...SCRIPT_EXTENSIONS, ".d.ts", ".json", ".vue", ".svelte"];

/** TypeScript imports name the file that will be emitted. */
const SOURCES_OF: Record<string, readonly string[]> = {
  ".js": [".ts", ".tsx", ".jsx", ".d.ts"],
  ".jsx": [".tsx"],
  ".mjs": [".mts", ".d.mts"],
  ".cjs": [".cts", ".d.cts"],
};

/** The file with this very name, or the one that it is compiled from. */
export function findNamedFile(tree: IndexedTree, path: string): string | undefined {
  const extension = posix.extname(path);
  const stem = path.slice(0, path.length - extension.length);
  const sources = (SOURCES_OF[extension] ?? []).map((source) => stem + source);
  return [path, ...sources].find((candidate) => tree.has(candidate));
}

/** The file that a module's path means, with or without its extension. */
export function findModule(tree: IndexedTree, target: string): string | undefined {
  const path = target.replace(/\/$/, "");
  const index = posix.join(path, "index");
  const completed = [...EXTENSIONS.map((added) => path + added), ...EXTENSIONS.map((added) => index + added)];
  return findNamedFile(tree, path) ?? completed.find((candidate) => tree.has(candidate));
}

/** The files that stand for a module on some platform, as `haptics.ios.ts` does for `haptics`. */
export function findPlatformModules(
  tree: IndexedTree,
  target: string,
  suffixes: readonly string[],
): string[] {
  const path = target.replace(/\/$|\.jsx?$/, "");
  // Most modules that aren't found are nowhere, and each platform has many names to try.
  const name = posix.basename(path);
  const keepsStem = /^\w/.test(name) && suffixes.every((suffix) => suffix.startsWith("."));
  if (keepsStem && !tree.mayHavePart(name)) return [];
  return suffixes.flatMap((suffix) => {
    const stems = [path + suffix, posix.join(path, "index") + suffix];
    const candidates = stems.flatMap((stem) => SCRIPT_EXTENSIONS.map((extension) => stem + extension));
    return candidates.find((candidate) => tree.has(candidate)) ?? [];
  });
}
