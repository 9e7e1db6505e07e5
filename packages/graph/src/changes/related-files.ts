import { getFileName, listSome } from "@gromit/text/internal";
import type { Change, FileChange, RelatedFile, TestEvidence } from "../contract.js";
import { findCompanions } from "./companions.js";

const MAX_COMPANIONS = 8;
/** Beyond this many changed files, the history of each is no longer worth asking for. */
const MAX_ASKED = 100;

interface Evidence extends Pick<TestEvidence, "file" | "graph"> {
  /** Without sweeps. */
  readonly commits?: readonly Pick<Change, "paths">[];
  /** For each file that still imports a deleted one, those that it does. The graph has no such edges. */
  readonly brokenImports: ReadonlyMap<string, readonly string[]>;
}

/** The unchanged files that a change may affect, most telling first. */
export function findRelatedFiles(
  changes: readonly Pick<FileChange, "path" | "status">[],
  evidence: Evidence,
): RelatedFile[] {
  const changed = new Set(changes.map(({ path }) => path));
  const deleted = new Set(changes.filter(({ status }) => status === "deleted").map(({ path }) => path));
  const imported = listImporters(changed, evidence);

  const describe = (path: string) => getFileName(path) + (deleted.has(path) ? " (deleted)" : "");
  const dependants = [...imported].map(([path, imports]) => ({
    path,
    imports,
    isOnlyImporter: true,
    reason: `imports ${listSome(imports.map(describe), 3)}`,
  }));
  const broken = dependants.filter(({ imports }) => imports.some((path) => deleted.has(path)));
  const companions = listCompanions(changed, evidence).map((each) => ({
    ...each,
    imports: imported.get(each.path),
  }));

  // That an import is now broken says more than that two files usually change together.
  const related = new Map<string, RelatedFile>();
  for (const each of [...broken, ...companions, ...dependants]) {
    if (!related.has(each.path)) related.set(each.path, each);
  }
  return [...related.values()];
}

/** Each importer with the changed files that it imports. */
function listImporters(
  changed: ReadonlySet<string>,
  { file, graph, brokenImports }: Evidence,
): Map<string, string[]> {
  const imported = new Map([...brokenImports].map(([path, imports]) => [path, [...imports]]));
  for (const path of changed) {
    for (const importer of graph.importersOf(path)) {
      if (changed.has(importer) || file(importer)?.role === "test") continue;
      const imports = imported.get(importer) ?? [];
      imports.push(path);
      imported.set(importer, imports);
    }
  }
  return imported;
}

function listCompanions(changed: ReadonlySet<string>, { file, commits = [] }: Evidence): RelatedFile[] {
  return [...changed]
    .slice(0, MAX_ASKED)
    .flatMap((ours) => findCompanions(ours, commits).map((companion) => ({ ...companion, ours })))
    .filter(({ path }) => file(path) && !changed.has(path))
    .sort((left, right) => right.together / right.of - left.together / left.of)
    .slice(0, MAX_COMPANIONS)
    .map(({ path, ours, together, of }) => ({
      path,
      reason: `is unchanged, but changed with ${getFileName(ours)} in ${together} of its ${of} commits`,
    }));
}
