import { nameOf } from "@gromit/text";
import type { FileTree, ImportResolver, Scope } from "./contract.js";
import { languageFor } from "./languages/index.js";
import type { IndexedTree, Language, Resolve } from "./languages/language.js";

/** Reads the manifests that a language needs when its first import is resolved. */
export function createImportResolver(files: FileTree): ImportResolver {
  const paths = new Set(files.paths);
  const scopes = new Map<string, Scope>();
  const tree: IndexedTree = {
    paths: files.paths,
    readText: (path) => files.readText(path),
    has: (path) => paths.has(path),
    named: (name) => files.paths.filter((path) => path.endsWith(name) && nameOf(path) === name),
    scopeOf(path) {
      const scope = scopes.get(path) ?? files.scopeOf?.(path) ?? {};
      scopes.set(path, scope);
      return scope;
    },
  };
  const resolvers = new Map<Language["createResolver"], Promise<Resolve>>();

  return {
    async resolve(from, imported) {
      const create = languageFor(from)?.language.createResolver;
      if (!create) return [];
      const resolver = resolvers.get(create) ?? create(tree);
      resolvers.set(create, resolver);
      return (await resolver)(from, imported);
    },
  };
}
