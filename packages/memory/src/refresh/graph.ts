import type { ImportGraph } from "@gromit/extract";
import { createImportResolver, type Outline } from "@gromit/outline";
import type { Snapshot } from "@gromit/repo";
import type { SearchIndex } from "@gromit/search";
import { compareText, folderOf } from "@gromit/text";
import { importsIn, scopeIn } from "../analysis/payload.js";
import type { Worktree } from "../worktree/worktree.js";
import { describeOutlines } from "./search-index.js";

interface Indexed {
  readonly worktree: Worktree;
  readonly snapshot: Snapshot;
  index(): Promise<SearchIndex>;
}

type Targets = [path: string, line: number][];
type Edges = [from: string, targets: Targets][];
type Scopes = ReadonlyMap<string, Outline["scope"]>;

/** Resolves every import again whenever anything changed, since a new file can redirect an old import. */
export async function refreshGraph(session: Indexed): Promise<ImportGraph> {
  const { worktree, snapshot } = session;
  const { outliner } = worktree.parts;
  const key = `${snapshot.fingerprint} ${describeOutlines(outliner, await session.index())}`;
  let saved = worktree.load<{ key: string; edges: Edges }>("imports");
  if (saved?.key !== key) {
    saved = { key, edges: await resolveImports(session) };
    worktree.save("imports", saved);
  }

  const targets = new Map(saved.edges);
  const importers = new Map<string, string[]>();
  for (const [from, paths] of targets) {
    for (const [path] of paths) if (!importers.get(path)?.push(from)) importers.set(path, [from]);
  }
  return {
    importsOf: (path) => (targets.get(path) ?? []).map(([target, line]) => ({ path: target, line })),
    importersOf(path) {
      const file = snapshot.file(path);
      // Importing a folder reaches its code in the importer's language, but not its tests.
      const ofFolder = file?.role === "test" ? [] : (importers.get(folderOf(path)) ?? []);
      const reaching = ofFolder.filter((from) => snapshot.file(from)?.language === file?.language);
      return [...(importers.get(path) ?? []), ...reaching].sort(compareText);
    },
  };
}

/** Every file's imports. `alsoPresent` are files to resolve to as if they were there, with the names that they offer. */
export async function resolveImports(session: Indexed, alsoPresent?: Scopes): Promise<Edges> {
  const targetsOf = await openResolver(session, alsoPresent);
  const edges: Edges = [];
  for (const { path } of session.snapshot.files) {
    const targets = session.worktree.parts.outliner.grammarOf(path) ? await targetsOf(path) : [];
    if (targets.length > 0) edges.push([path, targets]);
  }
  return edges;
}

/** Resolves one file's imports at a time, for a caller that doesn't need the whole graph. */
export async function openResolver(
  session: Indexed,
  alsoPresent: Scopes = new Map(),
): Promise<(from: string) => Promise<Targets>> {
  const { snapshot } = session;
  const index = await session.index();
  const resolver = createImportResolver({
    paths: [...snapshot.files.map(({ path }) => path), ...alsoPresent.keys()].sort(compareText),
    readText: snapshot.readText,
    scopeOf: (path) => alsoPresent.get(path) ?? scopeIn(index.payloadOf(path)),
  });
  return async (from) => {
    const firstLines = new Map<string, number>();
    for (const imported of importsIn(index.payloadOf(from))) {
      for (const target of await resolver.resolve(from, imported)) {
        if (target !== from && !firstLines.has(target)) firstLines.set(target, imported.line);
      }
    }
    return [...firstLines];
  };
}
