import type { ImportGraph } from "@gromit/extract";
import { createImportResolver, type Outline } from "@gromit/outline";
import type { Snapshot } from "@gromit/repo";
import type { SearchIndex } from "@gromit/search";
import { compareText, folderOf } from "@gromit/text";
import { importsIn, scopeIn } from "../analysis/payload.js";
import type { Worktree } from "../worktree/worktree.js";

interface Indexed {
  readonly worktree: Worktree;
  readonly snapshot: Snapshot;
  index(): Promise<SearchIndex>;
}

type Edges = [from: string, targets: [path: string, line: number][]][];

/** Resolves every import again whenever anything changed, since a new file can redirect an old import. */
export async function refreshGraph(session: Indexed): Promise<ImportGraph> {
  const { worktree, snapshot } = session;
  const { outliner } = worktree.parts;
  const key = `${snapshot.fingerprint} ${outliner.version}`;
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
export async function resolveImports(
  session: Indexed,
  alsoPresent: ReadonlyMap<string, Outline["scope"]> = new Map(),
): Promise<Edges> {
  const { worktree, snapshot } = session;
  const index = await session.index();
  const paths = snapshot.files.map(({ path }) => path);
  const resolver = createImportResolver({
    paths: [...paths, ...alsoPresent.keys()].sort(compareText),
    readText: snapshot.readText,
    scopeOf: (path) => alsoPresent.get(path) ?? scopeIn(index.payloadOf(path)),
  });
  const edges: Edges = [];
  for (const from of paths.filter((path) => worktree.parts.outliner.grammarOf(path))) {
    const firstLines = new Map<string, number>();
    for (const imported of importsIn(index.payloadOf(from))) {
      for (const target of await resolver.resolve(from, imported)) {
        if (target !== from && !firstLines.has(target)) firstLines.set(target, imported.line);
      }
    }
    if (firstLines.size > 0) edges.push([from, [...firstLines]]);
  }
  return edges;
}
