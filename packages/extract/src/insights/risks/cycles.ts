import type { Definition, SourceFile } from "@gromit/fact/contract";
import { inlineCode, splitLines } from "@gromit/text";
import type { RepoReader } from "../../contract.js";
import { commonFolder } from "../../structure/folders.js";
import { tally } from "../../structure/tally.js";
import type { CodeMap } from "../code-map.js";
import type { Finding } from "../finding.js";
import { inFolder } from "../phrases.js";
import { appliesTo } from "../scope.js";
import { type Edges, knotsIn, shortestCycle } from "./knots.js";
import { RUNS_ON_LOAD, statementAt } from "./load-time.js";

/** This runs after every edit, so only so many files are read. */
const MAX_READ = 300;
const MAX_SHOWN = 4;
/** A Python package and its modules import each other as a habit, and declarations never run. */
const EXEMPT = /(?:^|\/)__init__\.py$|\.pyi$|\.d\.[cm]?ts$/;

/** Groups of files that import each other while they load. */
export async function importCycles(
  sources: readonly SourceFile[],
  repo: RepoReader,
  { graph, definitionsOf }: CodeMap,
): Promise<Finding[]> {
  const files = new Map(
    sources
      .filter(({ path, language }) => RUNS_ON_LOAD[language] && !EXEMPT.test(path))
      .map((file) => [file.path, file]),
  );
  const written = new Map(
    [...files.keys()].map((path) => [path, graph.importsOf(path).map((edge) => edge.path)]),
  );

  const offered = new Map<string, Definition[]>();
  function offeredBy(path: string): Definition[] {
    const origins = [path, ...(/\/index\.\w+$/.test(path) ? (written.get(path) ?? []) : [])];
    const definitions =
      offered.get(path) ?? origins.flatMap(definitionsOf).filter(({ depth }) => depth === 0);
    offered.set(path, definitions);
    return definitions;
  }

  const loaded = new Map<string, string[]>();
  const partlyRead = new Set<string>();
  for (const whole of knotsIn(written).reverse()) {
    const knot = mostImported(whole, written).slice(0, MAX_READ - loaded.size);
    for (const path of knot) {
      if (knot.length < whole.length) partlyRead.add(path);
      const lines = splitLines((await repo.readText(path)) ?? "");
      const runs = RUNS_ON_LOAD[files.get(path)?.language ?? ""];
      const edges = graph
        .importsOf(path)
        .filter(
          (edge) =>
            knot.includes(edge.path) && runs?.(statementAt(lines, edge.line), () => offeredBy(edge.path)),
        );
      loaded.set(
        path,
        edges.map((edge) => edge.path),
      );
    }
  }

  return knotsIn(loaded).map((knot) => {
    const [centre = ""] = mostImported(knot, loaded);
    const cycle = shortestCycle(centre, loaded);
    const lineOf = (path: string, at: number) =>
      graph.importsOf(path).find((edge) => edge.path === cycle[(at + 1) % cycle.length])?.line;
    return {
      content: `${partlyRead.has(centre) ? "At least " : ""}${describe(knot, cycle)}`,
      source: ".",
      evidence: cycle.map((path, at) => ({ path, start_line: lineOf(path, at) })),
      ...appliesTo({ paths: knot }),
    };
  });
}

/** A knot's files, by how many of the others import them. */
function mostImported(knot: readonly string[], edges: Edges): string[] {
  const members = new Set(knot);
  const targets = knot.flatMap((path) => edges.get(path) ?? []).filter((target) => members.has(target));
  return tally(targets, (target) => target).map(([path]) => path);
}

function describe(knot: readonly string[], cycle: readonly string[]): string {
  const folder = commonFolder(knot);
  const names = cycle.map((path) => inlineCode(folder === "." ? path : path.slice(folder.length + 1)));
  const way = [...names.slice(0, MAX_SHOWN), ...(names.length > MAX_SHOWN ? ["…"] : []), names[0]].join(
    " → ",
  );
  return `${knot.length} files${inFolder(folder)} import each other as they load${knot.length > cycle.length ? ", such as" : ":"} ${way}`;
}
