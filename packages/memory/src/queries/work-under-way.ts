import type { WorkUnderWay } from "@gromit/contextpkt";
import { companionsOf } from "@gromit/extract/history";
import { listSome, nameOf } from "@gromit/text";
import { resolveImports } from "../refresh/graph.js";
import type { Session } from "../refresh/session.js";

const MAX_COMPANIONS = 8;
/** Beyond this many changed files, the history of each is no longer worth asking for. */
const MAX_ASKED = 100;

/** What differs from `base`, and the unchanged files that the change may affect. */
export async function readWorkUnderWay(session: Session, base: string | undefined): Promise<WorkUnderWay> {
  const { worktree, snapshot } = session;
  const changes = await worktree.repo.changes(snapshot, base);
  const changed = new Set(changes.files.map(({ path }) => path));
  const graph = await session.graph();

  const imported = await importersOfDeleted(
    session,
    changes.files.filter(({ status }) => status === "deleted").map(({ path }) => path),
  );
  for (const path of changed) {
    for (const importer of graph.importersOf(path)) {
      if (!changed.has(importer) && snapshot.file(importer)?.role !== "test")
        imported.set(importer, [...(imported.get(importer) ?? []), path]);
    }
  }
  const name = (path: string) => nameOf(path) + (snapshot.file(path) ? "" : " (deleted)");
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

  const related = [...companions.slice(0, MAX_COMPANIONS), ...dependants];
  const first = new Map(related.toReversed().map((each) => [each.path, each]));
  return {
    ...changes,
    related: related.filter((each) => first.get(each.path) === each),
  };
}

/** The graph has no edge to a file that has gone, yet those imports are the ones that break. */
async function importersOfDeleted(
  session: Session,
  deleted: readonly string[],
): Promise<Map<string, string[]>> {
  if (deleted.length === 0) return new Map();
  const gone = new Set(deleted);
  const broken = (await resolveImports(session, deleted)).map(
    ([from, targets]) => [from, targets.map(([path]) => path).filter((path) => gone.has(path))] as const,
  );
  return new Map(broken.filter(([, targets]) => targets.length > 0));
}
