import { getFileName, indexBy } from "@gromit/text/internal";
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
import { findPartStem, LOOKUPS } from "./lookups.js";

/** Until a name has been asked for this often, scanning the paths is cheaper than indexing them. */
const SCANS_BEFORE_INDEXING = 8;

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
  const scopes = new Map<string, Scope>();
  const findNamed = createNameFinder(files.paths);
  const mayHavePart = createPartFinder(files.paths);

  return {
    get paths() {
      note(LOOKUPS.allPaths);
      return files.paths;
    },
    has(path) {
      note(LOOKUPS.path(path));
      return has(path);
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

function createNameFinder(paths: readonly string[]): (name: string) => readonly string[] {
  let scans = 0;
  let byName: Map<string, string[]> | undefined;
  return (name) => {
    if (++scans <= SCANS_BEFORE_INDEXING)
      return paths.filter((path) => path.endsWith(name) && getFileName(path) === name);
    byName ??= indexBy(paths, (path) => [getFileName(path)]);
    return byName.get(name) ?? [];
  };
}

function createPartFinder(paths: readonly string[]): (name: string) => boolean {
  let stems: Set<string> | undefined;
  return (name) => {
    stems ??= listStems(paths);
    return stems.has(findPartStem(name));
  };
}

function listStems(paths: readonly string[]): Set<string> {
  const stems = new Set<string>();
  let lastFolder = "";
  for (const path of paths) {
    const nameStart = path.lastIndexOf("/") + 1;
    // Paths are in order, so most are in the folder of the one before.
    const isSameFolder = nameStart === lastFolder.length && path.startsWith(lastFolder);
    if (!isSameFolder) {
      lastFolder = path.slice(0, nameStart);
      for (const name of lastFolder.split("/")) stems.add(findPartStem(name));
    }
    stems.add(findPartStem(path.slice(nameStart)));
  }
  return stems;
}
