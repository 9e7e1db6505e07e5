import type { WorkUnderWay } from "@gromit/contextpkt";
import { findRelatedFiles, openImportGraph, updateImportTable } from "@gromit/graph";
import type { Scope } from "@gromit/outline";
import { type Changes, joinHashes } from "@gromit/repo/internal";
import { compareText } from "@gromit/text/internal";
import type { Session } from "../derive/context.js";
import { describeCode, imports, importTable } from "../derive/graph.js";
import { churn } from "../derive/history.js";
import type { RestoredCode } from "../uses/bindable-code.js";
import { findCompanions } from "../uses/companions.js";

/** Beyond this many deleted files, the last version of each is no longer worth reading. */
const MAX_READ = 100;

/** What differs from `base`, and the unchanged files that the change may affect. */
export async function readWorkUnderWay(
  session: Session,
  base: string | undefined,
  exclude?: (path: string) => boolean,
): Promise<WorkUnderWay> {
  const { worktree, snapshot, signal } = session;
  const all = await worktree.repo.changes(snapshot, base, { signal });
  const changes = { ...all, files: all.files.filter(({ path }) => !exclude?.(path)) };
  const work = await exploreChanges(session, changes);
  const related = work.related.filter(({ path }) => !exclude?.(path));
  return { ...work, related, companions: await findCompanions(session, work) };
}

/** With the uses of what they changed, and the leftovers of what they removed. */
export async function exploreChanges(session: Session, changes: Changes): Promise<WorkUnderWay> {
  const restored = await restoreDeleted(session, changes);
  const { exploreWork } = await import("../uses/explore-work.js");
  return exploreWork(session, await addRelated(session, changes, restored), restored);
}

export async function withRelated(session: Session, changes: Changes): Promise<WorkUnderWay> {
  return addRelated(session, changes, await restoreDeleted(session, changes));
}

async function addRelated(
  session: Session,
  changes: Changes,
  restored?: RestoredCode,
): Promise<WorkUnderWay> {
  const related = findRelatedFiles(changes.files, {
    file: session.snapshot.file,
    graph: await session.run.get(imports),
    commits: (await session.run.get(churn)).commits,
    brokenImports: restored ? findBrokenImports(restored) : new Map(),
  });
  return { ...changes, related };
}

/** Java and its like import names, which only a deleted file's last version can tell. */
async function readDeletedScopes({ languages, snapshot }: Session, { files, readBefore }: Changes) {
  const scopes = new Map<string, Scope | undefined>();
  for (const { path } of files.filter((file) => file.status === "deleted" && !snapshot.file(file.path))) {
    const outliner = languages.pickOutliner(path);
    const before = scopes.size < MAX_READ && outliner.grammarOf(path) ? await readBefore(path) : undefined;
    const outline = before ? await outliner.outline(path, before).catch(() => undefined) : undefined;
    scopes.set(path, outline?.scope);
  }
  return scopes;
}

/** The graph has no edge to a file that has gone, so this updates it as if those were back. */
async function restoreDeleted(session: Session, changes: Changes): Promise<RestoredCode | undefined> {
  const deleted = await readDeletedScopes(session, changes);
  if (deleted.size === 0) return undefined;
  const { snapshot } = session;
  const analysis = await session.analysis();
  const paths = [...snapshot.paths, ...deleted.keys()].sort(compareText);
  const restored = {
    files: snapshot.files,
    paths,
    listingFingerprint: "with deleted files",
    hashes: joinHashes(paths.map((path) => snapshot.file(path) ?? { hash: "" })),
    file: (path: string) => deleted.has(path) || snapshot.file(path),
    readText: snapshot.readText,
  };
  const scopeOf = (path: string) => deleted.get(path) ?? analysis.scopeOf(path);
  const code = describeCode(restored, analysis, scopeOf);
  const table = await updateImportTable(code, await session.run.get(importTable));
  return {
    deleted: new Set(deleted.keys()),
    tree: { paths, scopeOf, readText: snapshot.readText },
    graph: openImportGraph(table, { ...code, file: snapshot.file }),
  };
}

function findBrokenImports({ deleted, graph }: RestoredCode): Map<string, string[]> {
  const importers = new Set([...deleted].flatMap(graph.importersOf));
  const broken = [...importers]
    .sort(compareText)
    .map((path) => [path, graph.importsOf(path).filter((target) => deleted.has(target))] as const);
  return new Map(broken.filter(([, targets]) => targets.length > 0));
}
