import { memoize } from "@gromit/text/internal";
import { createTargetCheck } from "./check-targets.js";
import { mayBeObjectiveC } from "./choose-extension.js";
import type {
  FileTree,
  ImportResolver,
  IndexedTree,
  LanguageOptions,
  LanguagePack,
  LookupListener,
  Scope,
} from "./contract.js";
import { createLanguageTable, findBuiltInPack } from "./language-table.js";
import { LOOKUPS } from "./lookups.js";
import { createPathSearch } from "./path-search.js";

type CreateResolver = NonNullable<LanguagePack["createResolver"]>;

interface ResolverOptions extends LanguageOptions {
  /** With one, resolve one import at a time. */
  readonly listener?: LookupListener;
}

/** Reads the manifests that a language needs when its first import is resolved. */
export function createImportResolver(
  files: FileTree,
  { languages = [], listener }: ResolverOptions = {},
): ImportResolver {
  const { findPack } = createLanguageTable({ languages });
  let preparing: string | undefined;
  const tree = indexTree(files, (lookup) =>
    preparing === undefined ? listener?.onLookup(lookup) : listener?.onSharedLookup(preparing, lookup),
  );
  const checkTargets = createTargetCheck(tree);
  const resolvers = new Map<CreateResolver, { group: string; resolver: ReturnType<typeof prepare> }>();

  async function prepare(pack: LanguagePack) {
    preparing = pack.name;
    try {
      return await pack.createResolver?.(tree);
    } finally {
      preparing = undefined;
    }
  }

  const packByPath = new Map<string, LanguagePack | undefined>();

  /** No lookup is noted, since a file's imports are resolved again whenever its own scope changes. */
  function choosePack(path: string): LanguagePack | undefined {
    const named = findPack(path);
    if (named && !mayBeObjectiveC(path)) return named;
    if (!packByPath.has(path)) {
      const extension = files.scopeOf?.(path)?.extension;
      packByPath.set(path, extension === undefined ? named : findBuiltInPack(extension));
    }
    return packByPath.get(path);
  }

  return {
    async resolve(from, imported) {
      const pack = choosePack(from);
      if (!pack?.createResolver) return [];
      const prepared = resolvers.get(pack.createResolver) ?? { group: pack.name, resolver: prepare(pack) };
      resolvers.set(pack.createResolver, prepared);
      listener?.onGroup(prepared.group);
      const resolve = await prepared.resolver;
      const targets = resolve ? await resolve(from, imported) : [];
      return languages.includes(pack) ? checkTargets(targets) : targets;
    },
  };
}

function indexTree(files: FileTree, note: (lookup: string) => void): IndexedTree {
  const pathSet = new Set(files.has ? [] : files.paths);
  const has = files.has ?? ((path) => pathSet.has(path));
  // Most questions are repeats, such as whether a folder is a package.
  const lookUpPath = memoize((path: string) => ({ lookup: LOOKUPS.path(path), exists: has(path) }));
  const scopes = new Map<string, Scope>();
  const { findNamed, mayHavePart } = createPathSearch(files.paths);

  return {
    get paths() {
      note(LOOKUPS.allPaths);
      return files.paths;
    },
    has(path) {
      const { lookup, exists } = lookUpPath(path);
      note(lookup);
      return exists;
    },
    named(name) {
      note(LOOKUPS.name(name));
      return findNamed(name);
    },
    withExtensions(...extensions) {
      for (const extension of extensions) note(LOOKUPS.extension(extension));
      return files.paths.filter((path) => extensions.some((extension) => path.endsWith(extension)));
    },
    mayHavePart(name) {
      if (mayHavePart(name)) return true;
      note(LOOKUPS.part(name));
      return false;
    },
    readText(path) {
      note(LOOKUPS.text(path));
      return files.readText(path);
    },
    scopeOf(path) {
      note(LOOKUPS.scope(path));
      const scope = scopes.get(path) ?? files.scopeOf?.(path) ?? {};
      scopes.set(path, scope);
      return scope;
    },
  };
}
