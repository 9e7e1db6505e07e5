import type { WorkUnderWay } from "@gromit/contextpkt";
import { companionsOf } from "@gromit/extract/history";
import type { Outline } from "@gromit/outline";
import type { Changes } from "@gromit/repo";
import { listSome, nameOf } from "@gromit/text";
import { resolveImports } from "../refresh/graph.js";
import type { Session } from "../refresh/session.js";

const MAX_COMPANIONS = 8;
/** Beyond this many changed files, the history of each is no longer worth asking for. */
const MAX_ASKED = 100;

/** What differs from `base`, and the unchanged files that the change may affect. */
export async function readWorkUnderWay(session: Session, base: string | undefined): Promise<WorkUnderWay> {
  const { worktree, snapshot, signal } = session;
  return withRelated(session, await worktree.repo.changes(snapshot, base, { signal }));
}

export async function withRelated(session: Session, changes: Changes): Promise<WorkUnderWay> {
  const { snapshot } = session;
  const changed = new Set(changes.files.map(({ path }) => path));
  const deleted = new Set(changes.files.filter(({ status }) => status === "deleted").map(({ path }) => path));
  const graph = await session.graph();

  const imported = await importersOfDeleted(session, changes);
  for (const path of changed) {
    for (const importer of graph.importersOf(path)) {
      if (changed.has(importer) || snapshot.file(importer)?.role === "test") continue;
      const imports = imported.get(importer) ?? [];
      imports.push(path);
      imported.set(importer, imports);
    }
  }
  const name = (path: string) => nameOf(path) + (deleted.has(path) ? " (deleted)" : "");
  const dependants = [...imported].map(([path, imports]) => ({
    path,
    imports,
    reason: `imports ${listSome(imports.map(name), 3)}`,
  }));

  const commits = (await session.churn()).commits;
  const companions = [...changed]
    .slice(0, MAX_ASKED)
    .flatMap((path) => companionsOf(path, commits).map((companion) => ({ ...companion, ours: path })))
    .filter(({ path }) => snapshot.file(path) && !changed.has(path))
    .sort((left, right) => right.together / right.of - left.together / left.of)
    .map(({ path, ours, together, of }) => ({
      path,
      imports: imported.get(path),
      reason: `is unchanged, but changed with ${nameOf(ours)} in ${together} of its ${of} commits`,
    }));

  // That an import is now broken says more than that two files usually change together.
  const broken = dependants.filter(({ imports }) => imports.some((path) => deleted.has(path)));
  const related = new Map<string, WorkUnderWay["related"][number]>();
  for (const each of [...broken, ...companions.slice(0, MAX_COMPANIONS), ...dependants]) {
    if (!related.has(each.path)) related.set(each.path, each);
  }
  return {
    ...changes,
    related: [...related.values()],
  };
}

/** The graph has no edge to a file that has gone, yet those imports are the ones that break. */
async function importersOfDeleted(
  session: Session,
  { files, readBefore }: Changes,
): Promise<Map<string, string[]>> {
  const { outliner } = session.worktree.parts;
  const gone = new Map<string, Outline["scope"]>();
  for (const [at, { path }] of files.filter(({ status }) => status === "deleted").entries()) {
    // Java and its like import names, which only the file's last version can tell.
    const before = at < MAX_ASKED && outliner.grammarOf(path) ? await readBefore(path) : undefined;
    gone.set(path, before ? (await outliner.outline(path, before).catch(() => undefined))?.scope : undefined);
  }
  if (gone.size === 0) return new Map();
  const broken = (await resolveImports(session, gone)).map(
    ([from, targets]) => [from, targets.map(([path]) => path).filter((path) => gone.has(path))] as const,
  );
  return new Map(broken.filter(([, targets]) => targets.length > 0));
}
