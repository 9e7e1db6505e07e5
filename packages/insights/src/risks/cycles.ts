import type { Finding, ListedFile } from "@gromit/fact/contract";
import { appliesTo, isProductCode } from "@gromit/fact/internal/drafts";
import type { ImportEdge, ImportGraph } from "@gromit/graph/contract";
import { commonFolder, inFolder, inlineCode, tally } from "@gromit/text/internal";
import { type Edges, findComponents, findShortestCycle } from "./components.js";
import { type CycleCandidate, RUNS_ON_LOAD } from "./load-time.js";

/** Every query checks whether these files have changed, so there are only so many. */
const MAX_READ = 300;
const MAX_SHOWN = 4;
/** A Python package and its modules import each other as a habit, and declarations never run. */
const EXEMPT = /(?:^|\/)__init__\.py$|\.pyi$|\.d\.[cm]?ts$/;

/** Groups of files that import each other at any time. The smallest come first, as they are likeliest to be read whole. */
export function findCycleCandidates(files: readonly ListedFile[], graph: ImportGraph): CycleCandidate[] {
  const sources = files.filter(
    (file) => RUNS_ON_LOAD[file.language] && !EXEMPT.test(file.path) && isProductCode(file),
  );
  const languages = new Map(sources.map(({ path, language }) => [path, language]));
  const written = new Map(sources.map(({ path }) => [path, graph.importsOf(path)]));

  const candidates: CycleCandidate[] = [];
  let room = MAX_READ;
  for (const whole of findComponents(written).reverse()) {
    const paths = sortByImporters(whole, written).slice(0, room);
    if (paths.length === 0) break;
    room -= paths.length;
    const members = paths.map((path) => ({ path, language: languages.get(path) ?? "" }));
    candidates.push({ members, isPartial: paths.length < whole.length });
  }
  return candidates;
}

/** The groups among the candidates whose files import each other while they load. */
export async function describeCycles(
  candidates: readonly CycleCandidate[],
  listLoadTimeImports: (path: string) => Promise<readonly ImportEdge[]>,
): Promise<Finding[]> {
  const edges = new Map<string, readonly ImportEdge[]>();
  const partlyRead = new Set<string>();
  for (const { members, isPartial } of candidates) {
    for (const { path } of members) {
      edges.set(path, await listLoadTimeImports(path));
      if (isPartial) partlyRead.add(path);
    }
  }

  const loaded = new Map([...edges].map(([path, own]) => [path, own.map((edge) => edge.path)]));
  return findComponents(loaded).map((group) => {
    const [centre = ""] = sortByImporters(group, loaded);
    const cycle = findShortestCycle(centre, loaded);
    const findLine = (path: string, at: number) =>
      edges.get(path)?.find((edge) => edge.path === cycle[(at + 1) % cycle.length])?.line;
    return {
      content: `${partlyRead.has(centre) ? "At least " : ""}${describe(group, cycle)}`,
      source: ".",
      evidence: cycle.map((path, at) => ({ path, start_line: findLine(path, at) })),
      ...appliesTo({ paths: group }),
    };
  });
}

/** A group's files, by how many of the others import them. */
function sortByImporters(group: readonly string[], edges: Edges): string[] {
  const members = new Set(group);
  const targets = group.flatMap((path) => edges.get(path) ?? []).filter((target) => members.has(target));
  return tally(targets, (target) => target).map(([path]) => path);
}

function describe(group: readonly string[], cycle: readonly string[]): string {
  const folder = commonFolder(group);
  const names = cycle.map((path) => inlineCode(folder === "." ? path : path.slice(folder.length + 1)));
  const way = [...names.slice(0, MAX_SHOWN), ...(names.length > MAX_SHOWN ? ["…"] : []), names[0]].join(
    " → ",
  );
  return `${group.length} files${inFolder(folder)} import each other as they load${group.length > cycle.length ? ", such as" : ":"} ${way}`;
}
