import { nameOf } from "@gromit/text";
import type { FileTree, ImportResolver } from "./contract.js";
import { languageFor } from "./languages/index.js";
import type { IndexedTree, Language, Resolve } from "./languages/language.js";

/** Reads the manifests that a language needs when its first import is resolved. */
export function createImportResolver(files: FileTree): ImportResolver {
  const paths = new Set(files.paths);
  const tree: IndexedTree = {
    paths: files.paths,
    readText: (path) => files.readText(path),
    has: (path) => paths.has(path),
    named: (name) => files.paths.filter((path) => path.endsWith(name) && nameOf(path) === name),
  };
  const resolvers = new Map<Language, Promise<Resolve>>();

  return {
    async resolve(from, imported) {
      const language = languageFor(from)?.language;
      if (!language) return [];
      const resolver = resolvers.get(language) ?? language.createResolver(tree);
      resolvers.set(language, resolver);
      return (await resolver)(from, imported);
    },
  };
}
